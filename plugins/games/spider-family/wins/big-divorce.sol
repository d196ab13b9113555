# A win at Big Divorce.
game: big-divorce
seed: 12
t1 t12
t9 t5
t1 t9
t9 t8 2
t11 t2
t12 t4 2
t4 t12 3
t12 t8 4
t2 t12 2
t2 t12
t2 t4
t5 t12 2
t8 t5 7
t5 t4 8
t9 t5
t9 t8
t5 t1 2
t7 t13
t11 t8
t7 t12
t6 t11
t6 t8
t10 t8
t3 t11
t3 t10
t3 t9
t3 t12
t5 t12
t8 t5
t1 t8 3
t1 t3
t7 t3
t7 t13
t2 t7
t1 t6
t6 t1 2
t8 t6
t4 t8 10
t2 t4
t4 t2 2
t6 t12 2
t11 t6
t10 t4
t5 t8 2
t1 t5 2
t5 t4 3
deal
t7 t12
t7 t11
t11 t8 2
t12 t11 2
t10 t3
t3 t10 2
deal
t11 t3 4
t12 t11
t12 t3 2
t12 t7
t12 t6 4
t11 t12 2
t4 t11
t11 t6 2
t13 t5
t4 t13
t7 t9 2
t3 t4 7
t3 t7
t3 t4
t7 t4
t2 t10
t2 t9
t7 t2
t7 t2
t13 t7 2
t13 t5
t9 t7 3
t12 t5 2
t9 t5
t12 t9 3
t12 t2
t3 t7
t3 t4
t13 t3
t13 t2
t13 t10
t13 t11
t6 t10 2
t11 t6 2
t11 t9
t6 t3 7
t6 t2
t7 t3
t7 t6 3
t10 t7 3
t7 t9 5
t13 t2
t12 t7
t4 t7
t5 t11
t5 t2 2
t6 t2 4
t5 t12 2
t9 t5 5
t9 t12
deal
t8 t2
t10 t7
t3 t10
t10 t7 2
t4 t3
t4 t3
deal
t8 t7
deal
t2 t7 2
t12 t2
t13 t6
t4 t6
t5 t4
t7 t5 3
t3 t7
t3 t7
t1 t3
deal
t6 t7
t8 t2
t10 t13
t4 t8
t4 t11
t12 t13
t10 t13
t10 t6
t4 t10
t11 t6 2
t10 t13 2
t10 t11 3
t11 t8 4
t7 t4
t1 t4
t1 t11
t3 t8
t10 t1
t10 t8
t1 t8
t11 t3
t10 t7
t3 t9 4
t9 t10 5
t9 t1
t13 t1 2
t9 t3
t1 t9 4
t9 t10 5
t9 t7 4
t8 t7
t4 t1
t1 t3 2
t1 t3
t1 t11
t6 t1 2
t6 t8 2
t13 t6
t8 t3 4
t1 t3 2
t9 t8 2
t9 t3
t5 t8
t8 t5 6
t8 t9 2
t8 t1
t8 t2
t5 t3 9
t2 t10 2
t8 t1 3
t1 t8 4
t8 t1 6
t3 t8 11
t11 t1 2
t6 t11 3
t6 t1
t2 t6
t6 t8 2
t3 t6
t2 t5 3
t9 t2 2
t2 t9 9
t13 t2
t9 t13 9
t13 t9 11
t3 t13 5
t2 t3 3
t13 t2 5
t2 t12 7
t8 t7 2
t6 t8 2
t3 t6 7
t3 t12 4
t6 t10 8
t4 t6 2
t4 t10 7
t8 t12 10
t10 t8
t6 t8 2
t4 t6 3
t9 t4 11
t13 t4
t8 t13 2
t8 t9 3
t8 t6 4
t12 t8 10
t9 t6 3
t13 t10 3
t8 t9 11
t8 t6
t12 t8 12
t3 t12 4
t12 t4 5
t12 t3 3
t1 t12
t3 t1 3
t1 t10 5
t4 t1 6
t7 t10 2
t4 t5
t11 t4 4
t1 t11 12
t13 t12
t5 t8 4
t5 t9 2
t5 t4 5
t2 t4 2
t13 t8
t12 t8 3
t12 t4
t7 t11 7
t7 t11 4
t7 t8 4
t7 t1
t7 t6
t10 t6 7
t10 t11 4
t1 t11
t2 t8 2
deal
t8 t6 3
t6 t11 10
expect won
