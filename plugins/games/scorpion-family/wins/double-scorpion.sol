# A win at Double Scorpion.
game: double-scorpion
seed: 3
t1 t3 2
t3 t1 9
t1 t10 12
t2 t3 4
t4 t7 2
t4 t7 4
t5 t9 4
t6 t4 4
t3 t6 3
t8 t9 4
t7 t8 15
t9 t7 11
t4 t9
t9 t10 6
t4 t9 4
t9 t4 2
t10 t9 9
t7 t10 2
t6 t7 6
t8 t6
t10 t2 13
t6 t10 2
t8 t6 10
t10 t3 3
t10 t1
t9 t10 2
t10 t9 4
t7 t10 4
t10 t4 7
t9 t10 6
t2 t9 7
t8 t3 10
t1 t8 3
t1 t5
t5 t1 3
t5 t2
t3 t2
t3 t2 5
t6 t3 9
t5 t6
t2 t5 16
t5 t4 17
t4 t2 12
t4 t5 3
t4 t5 7
t3 t4 7
t2 t3 10
t7 t6
t7 t5 5
t1 t7 4
t1 t9
t3 t1 9
t4 t3 10
t5 t4 8
t3 t5 2
t1 t3 2
t3 t1
t5 t3 10
t3 t5
t10 t3 7
t9 t10 5
t3 t9 37
t9 t3 29
t3 t9 9
t4 t3 2
t7 t4 7
t9 t7 5
t7 t9 6
t8 t7 2
t9 t8 11
t3 t9 23
t3 t1
t2 t3 3
t1 t2 4
t4 t1 2
t9 t4 41
t3 t4 4
t4 t3 58
t3 t4 11
t2 t3 5
t10 t2 2
t3 t10 10
t1 t3 8
t6 t9 5
t3 t1 12
t3 t6 20
t8 t3 3
t9 t8 4
t3 t9 15
t6 t3 15
t4 t6 12
t7 t4 4
t6 t7 13
t9 t6 11
t4 t9 5
t1 t4 10
t3 t1 4
t2 t3 3
t3 t1 7
t2 t5
t9 t5 11
t6 t2 13
t4 t6 11
expect won
