# A win at Chelicera.
game: chelicera
seed: 1
t5 t1 3
t4 t5
t2 t7 2
t7 t2 6
t6 t7 7
t6 t2 2
t5 t6 2
t7 t2 10
t6 t2 3
t1 t6
t2 t1 20
t2 t1 2
t6 t5 4
t5 t6 2
t1 t5 11
t6 t4 3
t5 t1 8
t2 t6
t2 t7 3
t1 t7 10
t7 t3 12
t3 t7 7
t3 t7 4
t5 t1 2
t7 t2 10
t7 t2 3
t1 t7 3
t7 t1
t4 t3 6
t7 t1 4
t1 t4 9
t3 t1 4
t1 t7 11
t3 t1 4
t7 t3 6
t5 t7 2
t5 t7 2
t4 t5 7
t1 t4 5
t4 t1
t3 t4 7
t6 t3 2
t7 t6 7
t3 t7 3
t5 t3 3
t3 t1 4
t6 t7 8
t5 t3 5
t1 t5 7
t5 t3 8
expect won
