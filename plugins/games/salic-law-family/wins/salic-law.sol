# A win at Salic Law.
game: salic-law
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
t1 t3
deal
deal
deal
deal
t3 f3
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
t3 t4
deal
deal
t3 t5
deal
deal
deal
deal
deal
t5 f3
t4 f3
deal
deal
t5 f2
t5 f2
deal
deal
t3 f5
deal
t5 f3
t1 f3
t4 f3
t5 f3
t5 f3
t2 t4
deal
t3 f4
deal
t5 f5
deal
deal
t5 f4
t2 f3
deal
deal
t5 f1
deal
deal
deal
deal
deal
t5 f5
deal
deal
deal
deal
t5 f3
t2 f3
t2 f5
t2 f1
deal
t5 f2
deal
deal
deal
deal
deal
deal
t5 f1
deal
t5 t6
deal
deal
deal
deal
t6 f5
t6 f5
t3 f5
deal
t6 f2
t3 f2
t6 f2
t3 f4
t2 f4
deal
t6 f6
t5 f6
deal
deal
deal
t3 t7
t3 f2
t3 f2
t2 f2
t4 f2
t3 f5
t7 f5
t3 t7
t3 f6
t5 f6
t6 t4
t6 f5
t2 f5
t7 t2
t1 t7
t3 f6
t1 f6
t2 f6
t1 f6
t7 f6
t5 t7
t5 t2
t5 f7
t5 f7
t3 f6
t5 t3
deal
t7 f7
t7 f7
t5 t7
t5 f7
t1 f7
t1 f7
t1 f7
t5 f7
t6 f7
t5 f4
t3 f4
t1 f7
t5 t3
t5 f6
t1 f4
t5 f4
t5 f1
t1 f1
t7 f1
t3 f4
t5 t3
t5 f4
t4 t1
t5 f4
deal
t7 f1
deal
deal
t2 f1
t7 t4
deal
deal
t7 f1
deal
t8 f1
deal
deal
deal
t8 f8
t1 f8
t7 f8
deal
t8 f8
t8 t7
t3 f8
t5 f8
deal
t8 f8
t4 f8
t6 f8
t8 f8
t7 f8
expect won
