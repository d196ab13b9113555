# A win at Simon Jester.
game: simon-jester
seed: 20
t8 t3
t6 t11
t9 t1
t8 t14
t7 t8
t7 t1 2
t7 t14
t8 t14 2
t1 t8 2
t1 t7 2
t4 t2
t14 t4 2
t4 t8 3
t9 t4
t1 t11
t2 t1
t13 t2
t13 t14
t4 t13 2
t4 t1
t6 t1
t6 t1
t6 t10
t11 t6
t11 t10 2
t8 t11 6
t6 t8 2
t6 t14
t12 t6
t5 t1
t4 t12
t4 t1
t8 t1 3
t8 t5
t4 t8
t14 t4 2
t5 t14 2
t4 t5 3
t5 t4 4
t4 t7 5
t10 t4 4
t4 t9 5
t4 t13
t1 t4 5
t1 t13 2
t6 t12 2
t6 t2
t11 t6 7
t6 t13 8
t1 t6 3
t2 t13 2
t8 t2
t13 t8 2
t5 t13
t10 t5 2
t9 t10 5
t9 t6
t13 t9
t5 t13 3
t5 t8
t10 t8 5
t5 t13
t5 t6
t9 t6 2
t1 t9
t1 t6
t5 t10
t12 t5 2
t5 t4 3
t11 t5
t1 t11
t11 t12 2
t3 t11 2
t3 t11
t3 t9
t3 t5
t3 t2
t14 t3 2
t7 t6 5
t7 t9 2
t7 t10
t13 t9
t14 t8 2
t14 t13
t2 t14
t7 t2
t7 t10
t4 t7 8
t2 t4 3
t13 t2 4
t2 t13 5
t2 t1
t14 t1
t1 t14 3
t1 t13
t1 t13
t1 t9
t1 t10
t2 t13
t2 t8
t3 t9 3
t1 t8
t6 t10 5
t12 t1 3
t9 t2 5
t9 t3 4
t9 t11
t3 t9 5
t3 t6
t8 t6 4
t1 t8 4
t8 t11 9
t2 t1 6
t2 t11
t13 t8 8
t2 t13
t2 t8
t2 t13
t2 t12
t3 t12
t3 t9
t8 t3 12
t2 t8
t6 t13 6
t6 t4 4
t10 t3 9
t10 t5
t12 t9 3
t2 t9
t5 t12 3
t10 t11
t11 t6 2
t9 t8 11
t13 t6 8
t3 t14 10
t1 t4 6
t7 t12 9
expect won
