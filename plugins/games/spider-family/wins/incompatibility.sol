# A win at Incompatibility.
game: incompatibility
seed: 1
t7 t1
t7 f1
t9 t3
t9 f2
t7 t9
t7 t5
t8 t7
t8 f3
t8 f4
t3 f3
t8 t7
t3 t7
t5 t3 2
t5 t9
t5 t9
t5 f5
deal
t6 f5
t2 t9
t8 f1
t3 t8
t9 t3 2
t6 t7
t6 t3
t6 f1
t1 f4
t4 f1
t9 f1
t9 t8
t6 t4
t1 t8
t1 t3
t6 t1
t9 t6 2
t9 f4
t9 t6
t2 t9
t1 t2 2
t7 t1
t2 t1 3
t7 t4
t7 f5
t7 t3 2
t7 f1
t1 t7 4
t6 t7
t6 f1
t6 f1
t1 t6
t2 f1
t2 t4
t1 t7
t1 t2
t4 t1 2
t2 t5 2
t3 t2 2
deal
t8 f6
t10 t8
t7 f2
t10 t5
t10 f2
t8 f2
t8 f2
t6 f2
t1 t8
t2 t1
t2 t10 2
t10 t2 3
t10 t9
t10 f4
t8 t10 4
t7 f4
t7 f4
t4 f4
t4 t8
t2 t7 3
t4 t2
t4 f3
t7 f3
t7 f3
t7 f3
t7 f3
t7 f3
t7 f3
t7 f3
t4 t7
t4 t8
t4 f4
t9 f4
t9 t8
deal
t8 f6
t10 f5
t1 t8
t5 t4
t3 t10
t5 t10 2
t3 f5
t3 f5
t5 t8 3
t6 t5
t8 t2 6
t6 t5
t1 t6
t1 t7 2
t9 t7
t2 t9 7
t9 t1
t9 f5
t9 f5
t9 f5
t9 f5
t9 f5
t9 f5
t9 f5
t8 t2
deal
t10 f7
t3 f4
t6 t5
t2 t9
t1 t9
t7 t1
t5 t3 2
t5 f4
t3 t8 3
t4 t3
t4 t8
t3 t4 3
t3 f1
t3 f1
t2 f1
t9 t2
t9 f1
t3 t9
t3 t5
t1 t4 2
t3 t1
t9 t1
t7 t9
deal
t2 f7
t7 f4
t5 f6
t7 t3 3
t7 f4
t3 t7 4
deal
t4 t1 2
t6 f6
t5 f8
t7 f2
t10 t1
t8 f7
t10 f8
t10 f8
t10 f8
t10 f8
t10 f8
t10 f8
t10 f8
t10 f8
t1 t10 4
t2 f3
t8 f7
t6 f2
t6 f2
t8 f7
t1 f2
t8 f7
t8 f7
t9 f7
t9 f7
t4 f6
t4 f6
t10 f7
t10 f7
t5 f2
t5 f2
t5 f2
t4 f6
t4 f6
t4 f6
t7 f6
t7 f6
t7 f6
t7 f6
t3 f8
t3 f8
t1 f3
t10 f7
t1 f3
t10 f7
t2 f8
t2 f8
expect won
