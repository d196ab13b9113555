# A win at Simple Simon.
game: simple-simon
seed: 1
t5 t7
t10 t5
t1 t10
t1 t4
t1 t8
t1 t4
t3 t1
t3 t5
t10 t3
t6 t10
t6 t3
t4 t7 3
t4 t9
t5 t4 2
t2 t4
t2 t8
t9 t2 2
t1 t9 2
t9 t6 3
t5 t9
t5 t8
t4 t5
t5 t9 3
t8 t9 2
t5 t8
t8 t5 3
t7 t8 3
t3 t7 3
t3 t9
t7 t3 3
t7 t9 2
t6 t7 4
t8 t6 4
t8 t7
t4 t10 2
t7 t4 6
t9 t7 3
t1 t8
t1 t4
t4 t1 2
t1 t5 3
t4 t1 6
t4 t9
t7 t9 2
t6 t7 5
t3 t6 4
t1 t3 6
t9 t4 9
t2 t1 2
t2 t9
t3 t2 6
t1 t9 2
t3 t1
t3 t4
t9 t4 2
t3 t5
t9 t5
t2 t3 7
t2 t1
t2 t3
t10 t1 2
t10 t2
t2 t9 2
t4 t2 8
t4 t10 5
t4 t5
t7 t4 7
t5 t7 9
t7 t9 10
t8 t9
t6 t3 5
t4 t10 8
t2 t1 9
expect won
