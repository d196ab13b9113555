# A win at Scarp.
game: scarp
seed: 6
t9 t1
t9 f1
t2 t1
t10 t13
t11 t10 2
t10 t11 3
t10 t11
t10 f2
t10 t4
t4 t2 2
t9 t11
t4 t10
t6 t8
t8 t7 2
t8 t10
t8 t5
t8 f3
t8 f3
t2 f3
t6 t2
t10 t8 3
t3 t6
t5 t3 2
t11 t5 6
t11 t8
t11 f4
t7 t8 3
t10 t11
t10 f4
t3 t11 3
t1 t3 3
t11 t1 5
t11 f5
t11 f6
t11 t5
t3 t11 4
t8 t13 8
t8 t12
t8 t10
t13 t8 10
t13 t3
t13 f7
t11 t3 5
t13 t6
deal
t10 f8
t11 f9
t13 t11
t6 t10 2
t7 t13
t7 t4
t9 t4
deal
t1 f10
t5 f1
t12 t11
t8 f1
t4 t11
t8 t6
t7 f4
t9 f4
t10 t7
t10 t8 2
t2 t10
t8 t4 5
deal
t4 f6
t7 f9
t13 f6
t1 t12
t3 t10
t1 t5
t5 t7 2
t8 t11
t12 t8 2
t12 t9
t10 t6 2
t6 t2 4
t4 t8 3
t1 f1
t12 f1
t8 t10
t8 f9
t1 t9
t1 f1
t9 t1 2
t4 t11 4
deal
t11 f11
t12 t13
t3 t1
t9 t1
t9 t1 2
t6 t3
t13 t11 2
t13 t3
t2 t5
t7 t6
t10 t2
t8 t4 5
deal
t6 f8
t9 f10
t9 f8
t5 t6
t12 f9
t9 t6
t9 f4
t13 t3
t1 t13
t9 t10
f1 t8
t9 f11
t6 t9 4
t4 t6
t4 t9 7
t10 t4 2
t1 t4 4
t1 t5
t7 t1
t11 t7
t6 t3 3
t7 t6 3
t1 t6 5
t5 t1 3
t5 t1
t5 t1 6
t5 t7 2
t5 t8
t6 t5 9
t9 f10
t6 t2
t12 f4
t1 t4 3
t3 t12 5
t12 t9
t6 f4
t12 t6 5
t12 f2
t12 t7
t11 f2
t6 f3
t11 f6
t6 f9
t10 t6 4
t11 t10 5
t11 t12
t6 t10 3
t8 t1 2
t8 t3
t8 f4
t6 t8 4
t7 t6 5
t3 t7 4
t12 t3 2
t12 f4
t12 t2
t12 f5
t9 f5
t9 f8
t9 t11 2
t5 f2
t8 f2
t4 f5
t10 t11 3
t10 f5
t1 f3
t10 f3
t7 t12 3
t12 f3
t5 f6
t11 t8 4
t11 f6
t5 f2
t9 f2
t12 f2
t5 f6
t9 f3
t2 f2
t7 f2
t12 f3
t12 t7
t3 f3
t3 f2
t2 t3 2
t2 f6
t5 t6
t11 t9 2
t1 t5 3
t4 t1 4
t5 f1
t11 t3
t7 t11 2
t7 f7
t7 f12
t8 f12
t8 f7
t10 f1
t9 t10
t7 t10
t3 t7 4
t3 f11
t3 f10
t8 f11
t8 f10
t1 f11
t8 f11
t5 f11
t5 f1
t1 f5
t7 f1
t9 f11
t4 f11
t1 t6
t4 f1
t2 t7
t8 f5
t3 t1 3
t3 f5
t2 t3 4
t2 t6
t2 f12
t2 f7
t2 f8
t13 t2 3
t7 f5
t3 f4
t2 f1
t7 f11
t10 t3 5
t5 t10 5
t4 f3
t5 f3
t4 t5 2
t10 f6
t3 t7 5
t5 f1
t13 f1
t13 f9
t13 f8
t13 f7
t5 f3
t13 t5
t13 f12
t1 f12
t1 f10
t6 f7
t6 f8
t7 f12
t1 f12
t7 f7
t6 f7
t7 f8
t8 f12
t9 f7
t13 f9
t5 f9
t12 t5
t7 f9
t7 f6
t10 f9
t6 f8
t6 f5
t4 f4
t12 t4
t12 f10
t1 f10
t1 f12
t1 f7
t8 f10
t8 f8
t6 f6
t8 f5
t9 f12
t1 f11
t9 f7
t6 f2
t10 f12
t10 f5
t11 f10
t3 f9
t3 f4
t7 f10
t1 f9
t7 f11
t9 f12
t5 f4
t6 f11
t11 f8
t2 f6
t8 f8
t1 f6
t10 f8
t11 f7
t4 f2
t8 f5
t9 f7
t11 f12
t13 f10
t2 f9
t3 f10
expect won
