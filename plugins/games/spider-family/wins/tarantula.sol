# A win at Tarantula.
game: tarantula
seed: 1
t7 t4
t10 t7
t10 t7
t8 t10
t8 t9
t8 t1
t8 t10
t3 t10
t5 t3
t5 t4
t4 t8 2
t6 t3
t10 t6 4
t5 t8
t10 t3
t10 t8
t8 t10 5
t6 t8 5
t6 t10
t6 t2
t1 t7 2
t1 t6
t6 t1 2
t5 t6
t2 t5
t1 t3 3
t1 t5
t10 t1 2
t10 t3
t1 t10 3
t8 t4 5
t2 t8
t4 t2 6
t9 t10 2
deal
t1 t5
t9 t1
t9 t4
t9 t8
t6 t9
t6 t2
t9 t6 2
t7 t9
t9 t10 2
t7 t9 5
t7 t6
t7 t8
t7 t3
t9 t7 5
t2 t9 9
t7 t8 6
t2 t3
t2 t7
t5 t7 2
t2 t7
t10 t2 3
t1 t7 2
t10 t1 2
t4 t10 2
t3 t5 2
t7 t3 6
t10 t7 3
t6 t10 3
t4 t6
t10 t2 4
t1 t4 2
t10 t1 5
t9 t10 9
t3 t9 4
t10 t3 8
t9 t10 4
t3 t9 3
t4 t3 3
t3 t5 8
t10 t3 4
deal
t7 t5
t1 t9
t7 t6 3
t8 t7
t8 t9 2
t3 t8
t3 t7 7
t9 t1 4
t3 t2
t10 t7
t3 t10 3
t6 t2 4
t9 t7 3
t2 t9 6
t2 t8
t4 t2
t7 t6 12
t3 t7
t10 t3 4
t4 t10
t6 t10 12
t1 t7 8
t5 t4 2
t5 t4 8
t8 t5 8
t10 t3 5
deal
t1 t7
t1 t8
t4 t1
t4 t2 11
t4 t8
t3 t4
t3 t5 3
t3 t9 3
t2 t8 7
t9 t2 4
t10 t3
t3 t1 3
t2 t10 2
deal
t2 t6 8
t5 t8
t5 t6 4
t3 t8
t5 t6 11
t1 t4 5
t3 t1 2
t3 t5
t6 t5 10
t3 t5
t3 t10
t5 t3
t3 t5 2
t10 t5
t3 t10
t4 t3 5
t4 t5
t2 t4
t3 t5 5
t8 t3 2
t4 t8 2
t10 t4 2
t10 t5
t8 t5 3
t8 t9 7
t2 t8 6
t10 t2 8
t4 t10 2
t5 t4 9
t8 t6 9
t8 t5
t2 t8 8
t7 t2
t1 t10 2
t7 t1 2
t7 t6
t5 t1 3
t9 t6 2
t4 t10 8
t3 t9 2
t9 t3 3
t10 t9 3
t3 t10 3
t9 t3 7
t9 t1
deal
t10 t2
t10 t5 10
t3 t7
t7 t5 2
t8 t7
t9 t8
t3 t8 3
t1 t3
t2 t1
t9 t1 6
t6 t10
t3 t2 5
t6 t2 2
t4 t8
t2 t4 8
t5 t2 2
t4 t2 9
t7 t10 9
t2 t8 12
expect won
