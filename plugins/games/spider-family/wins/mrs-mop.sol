# A win at Mrs. Mop.
game: mrs-mop
seed: 1
t6 t8
t13 t2
t8 t13 2
t1 t8 2
t1 t2
t13 t7 3
t5 t13
t13 t7 2
t13 t12
t5 t13
t8 t2 3
t12 t8
t6 t1
t13 t6 2
t6 t9 3
t13 t6
t6 t13 2
t13 t5 3
t10 t3
t10 t6
t6 t10 2
t10 t13 3
t10 t13
t10 t4
t1 t10
t10 t7 2
t2 t7 3
t2 t13 3
t4 t12 2
t10 t2
t10 t4
t4 t10 2
t9 t4 3
t9 t3
t9 t12
t12 t9 3
t10 t2 2
t9 t10 4
t8 t9 2
t11 t8
t8 t9 2
t5 t8 4
t4 t5 4
t4 t12 2
t4 t3
t8 t13 5
t11 t8
t5 t11 5
t11 t5 6
t10 t11 4
t11 t8
t4 t10
t4 t2
t1 t2
t1 t5
t9 t5 5
t11 t9 3
t12 t11 3
t2 t4 4
t10 t2
t8 t10 3
t4 t8 4
t9 t4 4
t9 t8
t5 t8 5
t9 t2
t4 t5 4
t2 t4 3
t8 t2 11
t8 t3
t5 t8 5
t5 t12 6
t2 t5 12
t5 t6
t10 t5 3
t11 t10 4
t2 t11
t11 t2 2
t11 t2
t8 t1 5
t11 t8
t11 t9
t2 t11 4
t2 t12
t7 t12 3
t2 t1
t2 t10
t10 t12 2
t12 t10
t12 t3
t1 t12
t9 t3 2
t1 t7 4
t5 t7
t5 t7 3
t7 t1 4
t6 t9 2
t12 t6 2
t12 t1
t11 t12 4
t6 t11 3
t1 t6 6
t6 t9 7
t13 t5 12
t1 t5
t1 t7
t1 t2
t10 t2 4
t3 t1 6
t3 t6
t3 t8
t3 t10
t3 t2
t2 t3 7
t3 t2 8
t7 t3 2
t2 t7 8
t3 t2 3
t3 t4
t3 t10
t1 t3 6
t3 t8 7
t4 t10 4
t5 t10
t7 t1 9
t7 t6
t7 t13
t7 t8
t12 t7 5
t1 t12 9
t6 t13 2
t9 t13 9
t12 t2 10
t11 t8 3
t7 t10 6
expect won
