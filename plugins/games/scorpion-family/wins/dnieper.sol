# A win at Dnieper.
game: dnieper
seed: 1
t4 t5
deal
t2 t7 2
t4 t2 2
deal
t5 t3 4
deal
t1 t2 4
t3 t1 8
t4 t7
t1 t4 9
t4 t1 11
t3 t4
t2 t4 6
t1 t2 7
t2 t5 8
t7 t2 2
deal
t5 t1 3
t1 t4 4
t2 t1
t7 t2 4
t3 t7
t6 t3
t4 t1 12
t1 t4 18
t4 t1 18
t2 t4 8
t2 t5
t7 t5 2
t5 t2 9
t7 t2
t7 t4
t6 t7 3
t6 t4
t6 t1
t5 t1
t5 t4
t4 t6 5
t1 t6 4
t1 t6 7
t5 t7
t3 t5 2
t6 t3 15
t3 t6 3
t1 t4 7
t1 t7 3
t2 t3 7
t2 t5 4
t7 t5 6
t5 t7 5
t3 t5 14
t3 t7 6
t4 t1 8
t4 t1 5
t6 t5 5
t5 t1 2
t5 t1 11
t7 t1 2
t7 t1 11
expect won
