# A win at Eclipse.
game: eclipse
seed: 1
t9 t1
deal
t3 t7
t9 t1 2
t8 t13
t2 t8
t11 t2
t11 t8
t11 f1
t6 f1
t8 f1
t8 f1
t8 f1
deal
t3 f2
t1 f1
t12 f2
t7 t3
t8 t1
t8 t9
t7 t4 2
t13 t7
t13 t1 2
t13 t6
t13 f3
t2 f3
t13 f3
t5 f3
t4 t5 3
t5 t3 4
deal
t9 f4
t11 f4
t1 t8
t9 t7 2
t9 t10
t11 t12
t2 t11
t2 t5 2
t2 f5
t2 f6
t7 f4
t7 f4
t7 f4
t6 f4
t1 f5
t5 t6 3
t11 t5
t1 f5
t1 f5
t1 f5
t9 f5
t4 t9
t4 f6
t4 f2
t4 t9
t8 f2
t8 f2
t8 t5
t1 t8 2
t8 t9 3
t12 t8 2
t12 f5
deal
t1 f6
t11 f7
t12 f6
t12 f7
t12 f8
t12 f3
t6 t8
t6 t12 5
t3 t11
t13 t2
t10 t13
t2 t10 2
t12 f6
t12 f2
t10 t6 4
t10 t3
t6 t3 5
t6 t8
t6 f7
t1 t6 2
t5 t8
t9 t5
t6 t8 3
t3 t6 7
t2 f2
t10 t2
t10 f8
t4 f8
t10 f4
t4 t10
t1 f1
t3 f2
t3 f2
t3 f2
t1 f2
t1 f6
t12 f6
t12 f6
t12 f6
t12 f6
t3 f6
t3 f2
t8 t1 7
t8 f6
t3 f2
t8 f6
t5 t8 4
t5 f4
t5 f8
t1 f8
t1 f8
t1 f8
t1 f8
t1 f4
t7 t12
t7 f8
t1 f4
t7 f8
t1 f4
t13 f8
t7 f4
t7 f7
t7 f3
t6 f3
t3 f1
t6 f3
t2 f1
t6 f3
t6 f1
t10 f3
t6 f1
t10 f3
t3 f1
t6 f3
t5 f1
t6 f3
t13 f8
t12 f4
t13 f8
t11 t1 2
t11 f7
t9 f7
t9 f7
t4 f5
t9 f7
t9 f5
t10 f7
t8 f5
t9 f7
t3 f5
t8 f7
t1 f5
t8 f7
t1 f5
t8 f7
expect won
