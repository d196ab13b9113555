# A win at Black Widow.
game: black-widow
seed: 1
t10 t8
t10 t8
t8 t10 3
t8 t9
t8 t1
t7 t4
t10 t7 2
t8 t10
t4 t8
t3 t10
t5 t3
t6 t3
t10 t6 4
t5 t8
t7 t8 3
t10 t3
t10 t5
t8 t10 6
t6 t8 5
t6 t5
t3 t6 3
t1 t10 2
t5 t1 3
t6 t2 4
t1 t6 4
t6 t1 5
t2 t6 5
t1 t2 6
t1 t3
t2 t1 2
t4 t6
t3 t4 2
t8 t6 5
t4 t8 3
t9 t4 2
deal
t1 t5
t4 t1
t6 t8 7
deal
t7 t5
t1 t9
t1 t6 2
t1 t2 2
t9 t1 3
t9 t6
t1 t7 2
t9 t5
t9 t2
t7 t9 3
t7 t3
t2 t7 4
t3 t9 2
t5 t3 3
t7 t3 5
t3 t8 9
t7 t3
t4 t2
t4 t10 3
t8 t4 10
t8 t4
t2 t8 2
t2 t7
t6 t7 4
t4 t6 7
t8 t4 8
t6 t8 7
t8 t3 8
t10 t1 4
t9 t10 6
t3 t9 10
t8 t3 2
t6 t8 4
t4 t6 12
t9 t2 4
t7 t9 5
t10 t5 7
t10 t7 5
t5 t10 5
t2 t5 4
t10 t8 8
t7 t5
deal
t1 t7
t1 t9 6
t9 t1 7
t9 t7 11
t8 t9
t8 t9 9
t4 t8
t6 t4
t6 t5 3
t6 t10 2
t1 t10 3
t6 t2 6
deal
t2 t6 8
t3 t5
t6 t2
t1 t6
t3 t8
t1 t6
t2 t4 5
t9 t2
t9 t3 10
t3 t9 13
t3 t10
t4 t3 5
t2 t4 2
t2 t10
t3 t2 2
t6 t4 4
t2 t6 3
t5 t2 2
t5 t6 4
t5 t10 9
t5 t8
t10 t5 12
t10 t3 6
t9 t6 11
deal
t3 t7
t7 t4 3
t3 t4 9
t8 t7
t8 t9 3
t2 t8
t4 t8 4
t1 t8
t9 t1 4
t5 t9
t8 t9 8
t2 t9 2
t4 t8 3
t6 t9
t4 t3 2
t6 t3 11
t4 t6
t7 t10 6
t10 t8 7
t5 t6 10
t6 t4 7
t1 t6 7
t8 t7 12
t7 t6 2
t3 t7 2
t5 t8 2
t7 t5 12
t6 t3 2
t10 t9
t9 t8 2
t4 t8 8
expect won
