# A win at Faerie Queen.
game: faerie-queen
seed: 1
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
t2 f1
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
t3 f2
deal
deal
deal
deal
deal
deal
deal
deal
deal
t3 f3
deal
t3 f4
deal
t3 f5
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
t5 f1
t4 f1
deal
deal
t5 f2
t5 f2
deal
deal
deal
t5 f1
deal
deal
t5 f3
deal
deal
t5 f4
deal
deal
t5 f5
deal
t5 f1
t3 f1
deal
deal
deal
t5 f1
deal
t5 f3
deal
deal
deal
t5 f6
t5 f6
deal
deal
t5 f2
deal
deal
deal
t5 f3
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
t6 f2
t3 f2
t3 f2
deal
t6 f3
t3 f3
t3 f4
deal
t6 f7
deal
deal
t6 f7
deal
deal
deal
t7 f5
deal
t7 f1
deal
deal
t7 f6
deal
t7 f2
deal
deal
deal
deal
deal
deal
t8 f8
deal
t8 f4
deal
t8 f3
t1 t8
t3 t4
t2 t4
t3 t7
t3 f3
t2 f1
t1 f4
t6 t4
t1 t4
t1 f4
t2 t5
t2 f5
t2 f7
t2 f6
t3 f3
t3 t4
t3 f4
t4 f4
t7 f2
t2 f1
t5 f1
t5 f1
t5 f7
t5 f4
t5 f8
t3 f8
t3 f5
t5 t3
t7 f2
t8 f3
t8 f2
t5 f2
t5 f8
t8 f4
t8 f3
t5 f3
t2 t8
t2 f4
t7 f4
t6 f5
t6 f5
t1 f5
t5 f5
t5 f5
t5 t2
t5 f6
t5 t6
t2 f6
t5 t2
t5 f5
t5 t2
t5 f6
t5 f6
t8 f5
t5 f8
t6 f6
t5 f7
t6 f6
t1 f7
t1 f7
t1 f7
t1 f6
t1 t2
t1 f8
t7 f6
t4 f7
t2 f8
t2 f8
t2 f8
t5 f7
t4 f8
t4 f7
t5 f8
t4 f7
t3 f8
expect won
