# A win at Fire and Ice.
game: fire-and-ice
seed: 2
t1 t10
t5 t8
t5 t8
t10 t2 2
t5 t10
t5 t2 2
t2 t5 5
t3 t5
t3 t9 2
t3 t6
t3 t5
t8 t3 3
t1 t4
t4 t3 2
t4 t1
t9 t4 3
t5 t1
t4 t5 4
t1 t4 3
t9 t7
t5 t9 2
t8 t5
t10 t5
t8 t2 3
t3 t8 4
t7 t8 2
t2 t6 4
t1 t2
t1 t6
t1 t3
t2 t1
t9 t1 3
t9 t3
t6 t3 4
t4 t2
t9 t10
t7 t9
t7 t8
t2 t8 2
t2 t8
t1 t8 2
t7 t6
t3 t6 3
t10 t2 2
t10 t4
t10 t3
t6 t10
t6 t3
t2 t4 3
t7 t2
t4 t7 5
t5 t1 2
t10 t6 2
t10 t6
t6 t10 8
t4 t3 2
t4 t3
t6 t4
t6 t2
t6 t2
t6 t5
expect won
