# A win at Nordic.
game: nordic
seed: 1
t6 t9
t3 t2
t9 t2 2
t4 t3
t5 t4
t5 t2
t3 t2 2
t9 t3
t3 t6 2
t3 t4
t9 t6
t2 t9
t9 t4 2
t9 t5
t4 t9 5
t1 t4
t1 t4
t1 t10 2
t3 t1
t5 t8 2
t9 t10 5
t10 t9 6
t4 t8
t4 t5 2
t10 t3 2
t2 t10
t10 t4 2
t10 t6
t10 t1
t10 t4
t5 t10 3
t5 t8
t6 t5 2
t10 t6 3
t8 t6 2
t7 t6
t7 t3
t8 t7 2
t8 t10
t7 t10 2
t8 t5
t8 t10
t2 t8 3
t2 t1
t6 t10
t6 t7 2
t4 t8
t4 t1 2
t4 t2
t8 t2
t4 t6
t6 t4 6
t5 t6
t9 t3 6
t7 t9 3
t7 t4
t7 t5
t6 t7 2
t6 t7
t8 t6 4
t9 t5 3
t1 t9 4
t1 t8 2
t2 t8 3
t2 t10
t3 t10 6
t3 t4
t6 t4 5
t1 t5
t2 t1 2
t10 t2 8
t10 t7 3
t2 t10 9
t1 t2
t5 t1 6
t3 t7 2
t5 t2
t6 t7
t8 t1 6
t9 t7 4
t10 t2 11
expect won
