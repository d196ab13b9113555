# A win at Eights.
game: eights
seed: 1
t2 f3
t2 f3
t4 f2
t4 t6
t8 t6
t8 f1
deal
t1 f2
deal
t1 t6
deal
t1 f5
deal
t1 f6
t7 t6
t7 t3
deal
deal
t1 f3
t7 f3
deal
deal
t1 t4
t1 t4 3
t1 f4
t3 t4
t6 t1
t6 f3
t1 t6 2
t1 t2
t7 t3
t7 t2
t1 t7
t1 t2
deal
t1 f2
t5 f2
t1 f2
t1 t5
deal
t1 t8
t3 t1
t3 t2
t1 t2
t3 t1
t3 t8
t1 t8
t3 t1
t3 f3
t8 t3
t8 f1
t3 t8 2
t3 t1
t4 t3 3
deal
deal
deal
t1 f6
deal
deal
t1 f1
t6 f1
t6 f1
t6 f2
t2 t1
t6 t2
t1 t6
deal
deal
deal
deal
t1 f1
deal
deal
deal
deal
t1 f7
t1 t5
deal
deal
t1 f7
t2 f1
t2 f1
t1 t4
deal
deal
deal
t1 f6
deal
t1 f3
t3 t4 2
t3 f1
t2 t3
t4 t3 2
t4 t2
t4 f1
t4 f1
t1 t4
t2 t4 2
t2 t1
t2 f1
t2 f4
t2 f5
t2 f4
t6 t2
t6 f3
t6 f5
t4 f3
t4 f3
t7 f5
t7 f5
t6 t7
t2 t6
t2 t7
t5 t2 2
t6 t7
t5 t7
t2 t3 3
t1 t2
t5 t2
deal
deal
t1 f7
t5 t6
t5 t1
t1 t5 2
t7 t6
deal
deal
deal
deal
deal
t1 t5
deal
deal
t1 f8
t8 f8
t8 f8
t8 f7
t8 f4
deal
t1 f6
t3 f6
t1 t4
t8 f4
t7 t8
t7 t5
t8 t7 2
t3 f6
t3 f6
t4 t8 2
t3 f6
t3 f6
t3 t2
t6 t7
t6 t5
t6 t2
t5 t6
t7 t6
t7 t3 3
t4 t7
t4 f4
t4 f8
t4 f6
t4 f2
t1 t4
t2 f2
t3 f4
t3 f4
t3 f4
t4 f4
t1 t4
t1 t8
t1 t5
t8 t4 3
t6 t5
t6 t2 2
t6 f6
t5 t2
t6 t5
t1 t6
t1 f7
t1 f7
t1 f2
t5 f7
t5 f7
t5 t7 4
t3 f2
t1 t3
t1 f2
t1 f7
t1 f6
t1 f3
t1 f8
t1 f8
t2 f8
deal
t1 f5
t2 f5
t2 f5
t8 f2
t8 t1
t8 f8
t2 f5
t4 f7
t7 f8
t2 f5
t4 f7
t7 f8
t1 f5
t2 f4
t4 f7
t7 f8
t3 f3
t4 f4
t5 f7
t5 f5
t6 f6
t7 f8
t7 f8
expect won
