# A win at Spider 3x3.
game: spider-3x3
seed: 1
t13 t10
t9 t12
t2 t8
t2 t13
t2 t11
t1 t7
t1 t9
t12 t9 2
t11 t13 2
t11 t12
t8 t12 2
t2 t12
t9 t2 4
t5 t12
t5 t4
t4 t10 2
t4 t5
t9 t10
t7 t12 2
t3 t1
t8 t5
t8 t7
t2 t8 5
t4 t2
t4 t13
t3 t5
t12 t7 2
t12 t3
t8 t2 6
t2 t8
t7 t3 2
t4 t8
t7 t4 2
t10 t7
t10 t13 4
t3 t4 2
t3 t13 2
t7 t8 2
t5 t7
t13 t3 8
deal
t3 t4
t1 t3
t1 t3
t1 t13
t5 t8
t8 t5 2
t2 t13
t3 t9 7
t13 t8 3
t6 t5
t2 t4
t9 t2 8
deal
t13 t7
t3 t4
t4 t9 2
t1 t3
t12 t1
t12 t3
t12 t7
t12 t9 4
t10 t7
t12 t8
t3 t12 6
t9 t1 7
t12 t9 7
t10 t12
t10 t2
t3 t10
t9 t3 8
t4 t9 3
t4 t7 2
t2 t4 2
t4 t1 4
t10 t4 2
t2 t3 5
t10 t3
t10 t1
t13 t10
t7 t1 6
t9 t13 4
t13 t9 6
t9 t11
t2 t9 3
t8 t9
t2 t6 4
t12 t3
t12 t8
t13 t12
t13 t7
t10 t7
t6 t10 5
t6 t8
t13 t9
t7 t13 3
t11 t7 2
t11 t12
t7 t10
deal
t8 t3
t6 t5
t6 t13
t12 t7
t2 t10
t13 t2 2
t10 t13 2
t5 t10 2
t8 t10 2
t5 t7
t5 t13
t12 t9 2
t6 t12
t6 t10
t3 t10 2
t4 t8
t3 t8
t1 t8
t7 t10 3
t6 t2
t7 t6 3
t4 t8 2
t8 t4 6
t8 t12 5
t9 t8 5
t11 t9
t7 t6
t5 t7 3
t6 t5 4
t5 t6 6
t3 t5
t13 t3 6
t9 t13 4
t13 t3 3
t4 t3 4
t8 t3 6
t1 t8 6
t8 t9 8
t11 t9
t5 t8 2
t3 t1 6
t1 t7 8
t7 t2 9
t11 t2
t12 t3 4
t12 t1
deal
t11 t4
t12 t2
t2 t6 2
t10 t2
t9 t10
t7 t10
t5 t7
t4 t7 2
t8 t4
t6 t8 3
t13 t6
t3 t13
t13 t10 2
t12 t6
t11 t4
t9 t1
t8 t7 5
t7 t2 10
t5 t2
t1 t4 2
t3 t1 4
t1 t6 5
t4 t10 6
expect won
