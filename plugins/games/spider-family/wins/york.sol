# A win at York.
game: york
seed: 1
t3 t5
t7 t4 2
t7 t2
t4 t3 3
t9 t1
t10 t9
t5 t10 2
t3 t5 4
t5 t11 5
t6 t11
t3 t6
t1 t3
t8 t7
t8 t2
t5 t2
t5 t3
t5 t12
t2 t5 4
t2 t1
t2 t4
t9 t4 2
t6 t9
t8 t6
t8 t2 2
t6 t8
t6 t2
t6 t10
t8 t7 2
t6 t4
t3 t6
t2 t6 3
t3 t4 2
t7 t3 3
t7 t2
t7 t8
t6 t7 3
t3 t6 4
t3 t2
t9 t2 2
t7 t4 4
t7 t10
t3 t8
t3 t5
t11 t3
t3 t6 2
t10 t3 4
t10 t4
t8 t3
t10 t11
t2 t10 5
t5 t3 6
t12 t5
t9 t4 2
t9 t10
t11 t10
t11 t1 6
t11 t8
t8 t11 2
t12 t8
t1 t12 8
t11 t4 3
t7 t1
t3 t4 6
t7 t3
t4 t7 11
t12 t5 9
t1 t3 3
t2 t1
t1 t2 2
t8 t10 2
t6 t8 7
t2 t3 2
t2 t6
t2 t12
t11 t8
t6 t11 2
t12 t6 2
t6 t7 3
t3 t11 2
t12 t3
t5 t2 9
t5 t10
t5 t6
t5 t7
t5 t1
t9 t5
t9 t4
t3 t9 4
t3 t6 2
t3 t5 4
t6 t3 3
t9 t10 5
t10 t9 6
t10 t7 2
t10 t4
t6 t4
t6 t12
t2 t6 9
t6 t7 10
t4 t6 4
t4 t3 6
t4 t10 5
t4 t3
t4 t5
t4 t8
t12 t4 2
t4 t12 3
t4 t9
t4 t1
t5 t4
t12 t5 4
t12 t9
t8 t12 2
t2 t12
t10 t2 12
t1 t10 3
t1 t2
t1 t11
t3 t1 7
t7 t2 12
t1 t12 8
t4 t6 2
t8 t4 8
t9 t8 8
t10 t9 4
t2 t10 12
t10 t5
t5 t11 10
t10 t7
t11 t3 3
t11 t6
t11 t9
t3 t7 6
t7 t9 8
t7 t12
t4 t11 8
t8 t10 9
t10 t11 10
t6 t11 7
expect won
