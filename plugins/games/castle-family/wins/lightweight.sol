# A win at Lightweight.
game: lightweight
seed: 1
t10 t3
t10 f2
t4 f2
t8 t10
t11 t8
t6 t3
t8 t6 2
t8 f2
t6 t12 3
t6 t7
t5 t6
t5 t2
t2 t5 2
t12 t6 4
t12 t11
t12 t3
t6 t4 6
t1 t6 2
t8 t1
t8 f6
t8 f6
t4 t8 7
t5 t9 3
t5 f4
t5 t10
t5 t3
t5 f6
t10 t5 3
t12 t4
t12 t3
t10 t12
t10 f1
t4 f1
t1 t3 2
t1 t3
t2 t1
t2 f8
t4 t12
t9 t4 4
t10 t2
t10 t1
t10 t5
t3 t10 10
t3 t1
t3 f3
t6 f3
t6 f3
t8 t6
t8 f3
t12 t8 2
t12 f3
t4 f3
t2 t4
t2 f3
t4 t5 2
t4 f3
t1 f3
t4 t1
t4 f3
t9 t4
t9 t3
t5 t3 5
t5 f3
t11 t5
t11 f3
t11 f7
t2 f7
t9 t1
t9 f4
t8 t5 8
t6 f7
t5 f4
t5 f7
t6 f4
t10 t5 2
t10 f4
t5 t2 3
t5 f4
t3 t5
t3 f4
t1 f4
t4 f4
t11 t3 2
t2 t8 4
t1 t2
t1 f4
t6 t2
t12 t9
t12 t4
t1 t12 2
t1 f8
t8 f8
t9 f8
t8 t2 4
t3 t8 7
t9 t5
t3 t9
t4 t3 2
t9 t3 2
t9 t10
t7 t9 2
t7 f2
t7 f1
t7 f5
t6 f5
t7 f6
t7 t1
t7 f5
t2 f1
t2 f2
t7 f8
t11 f6
t11 t7
t11 f5
t2 f8
t5 f1
t5 f2
t6 f6
t10 f5
t8 f1
t10 f5
t1 t6 2
t1 f7
t2 f1
t3 f8
t5 f2
t10 f6
t2 t6 3
t2 f7
t3 f8
t6 f2
t8 f7
t5 f7
t10 f6
t4 f1
t4 f8
t4 f5
t8 f5
t3 f7
t3 f8
t5 f1
t6 f5
t5 f1
t6 f7
t8 f2
t10 f6
t3 f4
t3 f5
t8 f2
t8 f8
t9 f7
t10 f6
t5 f2
t5 f4
t6 f6
t6 f2
t9 f6
t10 f1
t10 f8
t12 f5
t7 f1
t8 f5
t12 f7
expect won
