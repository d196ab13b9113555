# A win at Triple Scorpion.
game: triple-scorpion
seed: 4
t2 t12 7
t6 t11 7
t3 t6 7
t6 t12 8
t6 t2
t1 t5 2
t1 t6 4
t1 t6
t5 t1 9
t3 t5
t1 t6
t1 t3 4
t1 t6 2
t3 t1 3
t4 t2 2
t7 t2
t4 t7 2
t7 t4
t7 t3 2
t7 t13 2
t8 t3 3
t7 t8 7
t2 t7 5
t8 t7 10
t7 t8 8
t8 t2 13
t9 t12
t9 t12 3
t9 t3 2
t10 t12 3
t10 t2 7
t2 t10 10
t7 t2
t10 t1 11
t11 t6
t11 t5 2
t1 t11
t1 t11
t6 t11 7
t11 t13 22
t1 t11 2
t12 t2 8
t1 t12 13
t12 t1 4
t9 t12
t12 t4 23
t12 t5 2
t11 t12 3
t12 t11 8
t12 t6 4
t13 t12 11
t4 t13 21
t2 t4 2
t5 t2 3
t4 t5 8
t4 t12
t13 t12 25
t5 t13 11
t5 t13
t2 t5 21
t5 t2 22
t5 t9
t10 t11
t3 t10 9
t9 t13 3
t2 t9 16
t6 t2 2
t9 t13 17
t12 t3 2
t10 t12 3
t1 t10 2
t12 t3 14
t2 t12 3
t11 t2 7
t12 t5 8
t11 t12
t6 t11 5
t13 t11 43
t11 t13 37
t4 t11
t4 t3
t3 t4 10
t13 t4 24
t5 t13 5
t6 t5
t4 t6 13
t13 t4 15
t3 t13 4
t13 t4 13
t4 t13 11
t6 t4 12
t2 t6 5
t5 t3 5
t3 t5 9
t1 t3 3
t12 t1 2
t4 t12 38
t10 t4
t2 t10 8
t7 t2 3
t6 t12 7
t2 t6 4
t11 t2 6
t2 t11 4
t13 t2 9
t13 t2 3
t12 t13 20
t2 t9 15
t4 t2 11
t12 t4 5
t13 t12 2
t12 t4 42
t4 t12 7
t9 t4 11
t10 t9 4
t1 t13 2
t13 t1 22
t11 t13 2
t7 t11 4
t1 t7 13
t11 t1 8
t4 t11 43
t1 t4 18
t1 t6
t4 t1 16
t11 t4
t2 t11 5
t4 t2 14
t11 t6 35
t6 t11 27
t1 t6 17
t6 t1 13
t11 t6 45
t9 t11 9
t6 t9 35
t10 t6 6
t2 t10 8
t4 t2
t6 t4 24
t11 t6 10
t9 t11 31
t8 t9
t11 t5 4
t11 t8 9
t9 t11 6
t11 t8 4
t11 t9 9
t6 t11 3
t3 t6 4
t3 t9
t13 t9 3
t6 t3 13
t12 t6 6
t8 t12 12
t4 t8 12
t11 t4
expect won
