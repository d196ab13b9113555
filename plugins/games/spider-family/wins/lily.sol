# A win at Lily.
game: lily
seed: 4
t5 t3
t12 t5
t7 t9
t1 t7
t9 t12 2
t11 t10
t3 t7 2
t3 t8
t3 t4
t1 t8
t1 t3
t13 t1
t4 t13 2
t7 t2 4
t2 t7 5
t4 t7
t1 t4 2
t8 t1 3
t8 t1
t13 t8 3
t13 t8
t5 t8 2
t7 t3 3
t4 t13 2
deal
t10 t3
t9 t10
t9 t3
t9 t12
t12 t9 2
t9 t3 3
t12 t9 3
deal
t10 t9
t10 t9 3
t12 t6
t12 t10
t6 t5 2
t6 t2
t6 t12
t8 t12
t7 t8
t7 t11
t7 t13 4
t13 t7 5
t6 t13
t6 t13
t8 t6 2
t3 t8
t6 t7 3
t5 t6 3
t12 t2 3
t13 t3 2
t7 t9 5
t6 t12 3
deal
t13 t4
t11 t13
t2 t11
t2 t5 5
t2 t12
t3 t2
t3 t9 8
t7 t12
t13 t4 2
t3 t7 5
t5 t3 6
t5 t12
t9 t5 9
t6 t11
t5 t6 10
t12 t1 4
t13 t6 3
t4 t3 3
deal
t10 t13
t9 t3
t4 t3
t4 t5
t4 t12 2
t11 t7
t10 t8
t10 t4 2
t10 t12
t5 t8 2
t8 t5 4
t8 t1
t4 t8 3
t11 t10 4
t12 t10 4
t6 t10
t4 t12
t2 t4
t2 t11 2
t5 t4 5
t11 t5 3
t10 t5 10
t11 t10
t11 t10
t8 t10 11
t2 t8
t1 t11 2
t1 t8 5
t1 t3
t7 t1 2
t1 t13 3
t8 t4 7
t7 t1 9
t13 t2 5
t11 t2 3
t2 t12 9
expect won
