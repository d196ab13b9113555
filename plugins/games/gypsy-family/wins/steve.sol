# A win at Steve.
game: steve
seed: 1
t6 t4
t6 f1
t8 t4
deal
t1 f2
t2 f3
t3 f4
t3 t6
t4 t3 3
deal
t5 f3
t7 f1
t2 t1
t4 t2
t8 t4
t3 t5
t2 t3
t5 t2
deal
t6 f2
t6 f2
deal
t7 f4
t8 f5
t5 f1
t6 t4
t5 t6
t3 t5
t1 t4
t1 t3
t2 t1
t2 f2
t2 f2
t4 t2
t4 f2
t5 t3 2
t5 f2
t2 t4 2
t3 t2 2
t4 t3 2
deal
t5 f1
t3 t1
t3 f1
t3 f1
t3 f1
t3 t1
t6 t3
t1 t6 3
t5 t7
deal
t1 f5
t4 t5
deal
t3 f6
t5 f6
t8 f5
t3 f5
t2 f5
t1 t8
t1 t4
deal
t1 f2
t7 t6 2
t5 t6
t7 t4
t8 t7
t8 t4 2
t3 f3
t3 f3
t4 f3
deal
t2 f7
t1 t8
t1 t8
t1 t5
t1 f5
t6 t1 4
t7 t5
t7 t6 2
t7 t1
t7 t3
t7 f6
t7 t8
t7 t1
t4 t1
t4 f3
t4 f5
t4 t8
t4 f2
t4 f2
t6 f2
t6 f2
t4 t6
t4 t8
t4 t3
t4 f5
t3 t7 3
t1 t4 2
t1 f5
t4 t1 3
t3 t8 2
t3 f3
t3 f3
t3 t5
t5 t3 2
t4 t5
t3 t2 3
t2 t3 4
t2 f3
t2 t8
t7 t2 3
t8 t7
t3 t5
t1 t3 3
t1 f3
t8 t3 2
t1 f3
t1 f3
t1 f3
t4 t1
t4 f1
t6 t4 2
t5 f1
t6 f1
t6 t4 4
t5 t6 2
t8 t4
t3 t4 2
t3 t6 3
t3 t5 2
t8 t3 4
t2 t3 6
t8 t2
t8 f7
t5 t8 3
t5 f2
t5 f6
t5 f5
t8 t5 3
t4 f6
t7 t4 2
t7 t1
t7 f5
t4 t7 2
t4 f6
t2 f5
t8 t2
t8 t4
t8 t2
t8 t5
t8 f4
t8 t2
t8 f8
t3 f8
t3 f8
t3 f8
t7 f4
t4 t8 2
t7 f4
t7 f4
t6 f4
t6 f4
t6 f4
t3 f8
t3 f8
t3 f8
t4 f8
t4 f8
t4 f8
t4 f8
t4 f8
t4 f5
t6 f4
t6 f4
t6 f4
t6 f8
t6 t4
t6 f7
t1 f7
t1 f7
t8 f7
t8 f7
t8 f7
t6 t1
t6 f6
t3 f6
t3 f6
t3 f6
t5 f7
t3 f6
t5 f7
t2 f1
t2 f6
t5 f7
t1 f6
t3 f1
t5 f7
t2 f1
t4 f7
t5 f4
expect won
