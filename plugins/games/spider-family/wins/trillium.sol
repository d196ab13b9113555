# A win at Trillium.
game: trillium
seed: 1
t8 t1
t12 t4
t7 t6
t6 t7 2
t10 t11
t12 t4
t12 t2
t7 t5 3
t7 t9
t9 t7 2
t4 t7 3
t13 t4
t4 t12 2
t6 t4
t9 t10
t9 t5
t13 t11
deal
t1 t3
t1 t12 2
t2 t11
t2 t1 2
t2 t4
t2 t6
t4 t13 2
t4 t5 2
t3 t10 2
t8 t11 2
t2 t4
t8 t2
t12 t2 6
t3 t12
t3 t7
t3 t12
t5 t12 3
t4 t12 2
t5 t4 5
t5 t4
t5 t2
t1 t4 3
deal
t3 t2
t4 t3
t3 t7 2
t11 t3
t11 t1 4
t11 t9 3
t11 t12
t7 t11 3
t11 t3 2
t4 t3 5
t1 t8 2
deal
t2 t12
t13 t3
t13 t4
t13 t1 3
t11 t13
deal
t10 t3
t13 t5
t13 t12 2
t3 t13 2
t10 t8
t10 t7
t9 t13
t8 t7 2
t10 t6 3
t8 t10
t11 t12
t9 t8
t10 t2 3
t10 t3
t5 t10 2
t6 t3 4
t6 t10
t6 t13
t2 t13 4
t6 t4 2
t8 t13 4
t5 t8
t1 t5
t2 t5 2
t6 t2
t9 t10 5
t9 t6
t11 t9 2
t12 t11 4
t2 t9 9
t3 t2 7
t1 t3 4
t1 t8 3
t1 t12
t4 t8 3
t4 t12 2
t1 t2
t12 t1 5
t12 t9 2
t8 t1 8
t7 t8 4
t7 t6
t7 t8 2
t5 t6 4
t3 t5 12
t6 t8 7
t7 t12 6
t10 t4 9
t11 t2 5
expect won
