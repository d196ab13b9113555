# A win at Farmer's Wife.
game: farmers-wife
seed: 1
t9 t5
t10 t2
t3 t6 2
t8 t3 2
t8 t1
t1 t3 2
t5 t2 3
r1 t5
t7 t5
t4 t7 2
t4 t6 2
t2 t4 6
t9 t2
t6 t2 7
t4 t6 2
t6 t1 3
t8 t6
t2 t6 3
t7 t5 5
t3 t7 3
t5 t3 9
r2 t5
t3 t5 3
t6 t8 5
t1 t7 7
t2 t3 8
t3 t1 6
t9 t3
t9 t7
t5 t9 5
t9 t8 6
t3 t2 11
t1 t3 2
t10 t1
t4 t10 3
t8 t4 12
t7 t2 12
t2 t5 14
t4 t2 14
t1 t4 2
t2 t1 16
t5 t2 5
t2 t5 4
t5 t2 6
t2 t5 5
t10 t2 4
t10 t5
t1 t10 7
t10 t1
t10 t4 7
t3 t4 4
expect won
