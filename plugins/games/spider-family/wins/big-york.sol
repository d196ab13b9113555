# A win at Big York.
game: big-york
seed: 3
t11 t7
t9 t11
t8 t9
t6 t7
t7 t11 3
t6 t7
t8 t7
t4 t8
t5 t4
t6 t5
t1 t6
t1 t6
t1 t7
t1 t14
t14 t7 2
t9 t7 2
t6 t11 3
t6 t11
t13 t6 2
t2 t11
t2 t11
t14 t13
t13 t9 2
t1 t13
t2 t9
t13 t2 2
t3 t1
t3 t9
t1 t14 2
t13 t1
t14 t13 3
t13 t10 4
t5 t10 2
t5 t7
t5 t2
t6 t4 3
t14 t1
t9 t14 4
t10 t14 2
t7 t13 9
t5 t9
t10 t5 5
t5 t8 6
t5 t7
t11 t7 6
t11 t13 3
t5 t3
t5 t8
t13 t2 10
t8 t5 7
t8 t3 2
t11 t8 2
t11 t12
t11 t4
t11 t5
t12 t11 2
t2 t4
t2 t10
t11 t4 3
t1 t11
t3 t2 2
t2 t11 3
t2 t13
t2 t6
t11 t14 5
t14 t11 7
t14 t6 5
t14 t6
t14 t11
t14 t8
t14 t4
t4 t6 4
t4 t8 2
t4 t11 4
t4 t7
t6 t7 10
t5 t4 9
t3 t5 2
t4 t5 10
t10 t5 2
t10 t6
t4 t2
t6 t2 3
t9 t2
t12 t6
t12 t2
t10 t2
t8 t2 2
t12 t13
t13 t10 2
t2 t13 10
t3 t2
t3 t6
t3 t12
t3 t6
t12 t3 2
t12 t14
t11 t12 12
t11 t8
t5 t11 2
t12 t5
t3 t12 3
t4 t3
t11 t9 3
t11 t4
t11 t10
t10 t11 3
t4 t10 2
t12 t4 4
t4 t11 5
t4 t9
t4 t9
t9 t4 6
t14 t4
t14 t8
t2 t9 2
t14 t1
t13 t14 12
t12 t14
t7 t12 4
t7 t3 2
t11 t7 5
t4 t11 8
t7 t10 6
t4 t10
t10 t4 10
t10 t4
t13 t4
t6 t13
t9 t11 3
t4 t9 12
t9 t7
t9 t1
t9 t8
t1 t9 2
t1 t8
t1 t3
t3 t4 5
t3 t4
t13 t3 2
t13 t14
t7 t8 2
t7 t5
t7 t12
t7 t3
t7 t12
t10 t13
t8 t14 6
t8 t10 3
t8 t13
t11 t1 3
t12 t7 7
t10 t12 4
t10 t6
t8 t6
t7 t12 8
t4 t7 6
t13 t4 3
t10 t13
t10 t12
t8 t10
t8 t1
t8 t2
t8 t7
t8 t14
t6 t10 4
t9 t13 3
t6 t8
t14 t5 9
t2 t5 2
t9 t2
t1 t9 5
t6 t9 2
t9 t10 8
t1 t6
t1 t13
t13 t3 6
t3 t4 10
t7 t8 8
t1 t11 2
t8 t6 10
t2 t6
expect won
