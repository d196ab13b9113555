# A win at Wake-Robin.
game: wake-robin
seed: 1
t9 t4
t4 t5 2
t8 t5
t2 t4
t2 t5 2
t8 t5
t9 t4
t7 t9
t9 t7 2
t7 t9 3
t3 t8
t3 t7
t5 t3 7
t3 t5 8
t8 t3 2
t9 t2 4
t5 t9 9
t5 t6
t6 t5 2
t7 t6 2
t7 t4
t6 t7 3
t8 t3
t1 t8
t2 t3 5
t6 t2
t9 t4 3
t9 t5 5
t4 t6 4
deal
deal
t4 t5
t3 t4
t9 t4
t1 t9
t4 t9 6
t5 t9 2
t8 t7
t1 t9
t3 t6
t5 t7
t6 t1 2
t2 t5
t3 t5 2
t5 t6 10
t9 t3 4
deal
t7 t5 4
t2 t7
t1 t8
t2 t4
t2 t6
t6 t2 13
t6 t8 5
t4 t8 2
t4 t6
t8 t9 4
t5 t4 3
t1 t7
t2 t5 7
t2 t6 5
deal
t4 t2
t7 t4
t7 t4 3
t6 t7
t1 t6
t8 t7
t3 t6
t3 t9
t4 t7 8
t8 t4 5
t9 t8 2
t9 t6 5
t7 t8 10
t8 t4 4
t6 t7 10
t7 t9 4
t5 t2
deal
t8 t9
t2 t8
t2 t8 3
t8 t2 12
t3 t8
t3 t9 11
t8 t3 2
t8 t5
t9 t8 13
t9 t3 11
t9 t4
t1 t9
t8 t6 8
t8 t4 2
t7 t8 7
t1 t8 2
t6 t8
deal
t6 t7 9
t4 t3
t1 t6
t1 t6
t5 t1
t4 t9 4
t1 t2 2
t9 t1 5
t9 t2
t3 t9 2
t5 t8
t7 t1 8
t4 t7 8
deal
t2 t6 5
t7 t9
t4 t8
t4 t9
t8 t4 2
t8 t6 2
t3 t9
t9 t1 4
t7 t4 11
t2 t7 11
deal
t4 t9
t1 t2
t5 t1
t5 t9
t5 t9
t5 t2 9
t1 t5 6
t9 t5 5
t3 t5
expect won
