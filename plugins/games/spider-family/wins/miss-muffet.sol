# A win at Miss Muffet.
game: miss-muffet
seed: 1
t3 t2
t4 t3
t5 t4
t6 t9
t5 t9
t8 t5
t8 t6
t10 t8
t10 t2
t3 t2 2
t6 t3 2
t6 t3
t8 t7 2
t9 t8 3
t5 t3 2
t9 t10 2
t5 t10
t4 t6 2
t4 t10
t1 t10
t1 t10
t1 t7 2
t6 t7 2
t8 t6 4
t2 t9
t1 t8
t8 t1 2
t1 t5 3
t9 t4 2
t10 t9 2
t3 t10
t3 t1 4
t3 t8
t3 t7
t2 t7 3
t2 t3
t10 t1
t10 t8 3
t9 t8 2
t7 t3 3
t7 t2 4
t7 t9 3
t2 t7 5
t5 t8 4
t2 t5 2
t7 t2 6
t10 t5
t2 t1 7
t5 t2 2
t10 t5
t4 t1 2
t3 t10 3
t4 t3
t6 t7 5
t10 t6 4
t10 t3
t1 t10 10
t7 t9 6
t8 t7 5
t7 t1 6
t7 t4
t1 t7 6
t9 t4 6
t6 t9 5
t3 t7 4
t10 t2 11
t9 t1 9
t7 t5 11
t4 t8 8
expect won
