# A win at Blockade.
game: blockade
seed: 1
t11 t9
t8 t10
t12 t8
t12 f8
t1 t2
t12 t5
deal
t10 f7
t11 t4
t1 t2
t9 t4
t4 t1 3
t2 t9 2
t7 t1 2
t1 t5 6
t7 t1
t4 t12
t7 t11
deal
t4 f6
t3 f5
t2 f4
t5 t1
t1 t11 4
t1 t11
t1 f5
t4 f5
t4 f7
t2 t4 2
deal
t12 f7
t5 f6
t3 f8
t1 t12
t1 f6
t12 f6
t12 f6
t1 f6
t1 f4
t1 f3
t11 t12
t6 t1
t10 t6
t2 t1
t1 t4 3
t1 t5
deal
t6 f3
t3 f5
t2 f7
t11 t3
t11 f5
t11 f5
t11 f5
t11 f5
t7 f5
t8 t6
t8 f7
t8 f8
t8 f4
t6 f8
t6 f8
t6 f8
t12 f8
t4 t10
t4 f8
t4 f8
t8 f8
t8 f8
t5 f8
t5 f4
t5 f4
t5 f4
t5 f6
t5 f6
t5 f6
t5 f6
t5 f6
t10 f6
t10 f6
t12 t3 3
t10 t5
t9 t6
t4 t1 2
t3 t6 5
t2 t10
t12 t2
t12 t4
t12 f2
t9 t12
t12 t5 2
t12 f2
t12 f8
t2 t8 2
t2 f3
t2 t5
t3 t2
t3 f2
t8 f2
t8 f2
t8 f2
t8 f5
t12 t8
t12 f5
t8 f5
t8 f5
t11 t8 2
t12 t2
t12 f1
t7 f1
t12 f3
t12 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t4 f3
t4 f3
t4 f3
t4 f3
t10 t2 3
t8 t11 3
t3 t11
t2 t9 6
t1 t7 3
t1 f3
t7 f3
t7 f3
t7 f3
t7 f3
t7 f7
t9 f7
t9 f7
t9 f7
t9 f7
t9 f7
t9 f7
t9 f7
t9 f1
t9 f1
t9 f1
t9 f1
t6 f1
t6 f1
t6 f1
t6 f1
t6 f1
t6 f1
t6 f1
t6 f2
t11 f2
t11 f2
t11 f2
t11 f2
t11 f2
t11 f2
expect won
