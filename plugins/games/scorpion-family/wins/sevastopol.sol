# A win at Sevastopol.
game: sevastopol
seed: 1
deal
t1 t2
t6 t1 2
deal
t7 t1 2
t2 t1 3
t5 t2 2
deal
deal
t4 t1 3
t1 t2 11
t7 t4
t7 t4 2
t6 t7 4
t6 t4
t1 t6
t5 t6 2
t5 t4
t2 t5 13
t5 t2 9
t3 t5 3
t7 t4 2
t2 t6 6
t5 t3 2
t4 t1
t4 t5 4
t6 t4 10
t2 t6 6
t2 t7
t4 t2 13
t2 t6 14
t5 t2 8
t6 t4 5
t2 t3 9
t3 t2 13
t3 t6
t2 t6 10
t4 t6 6
t4 t7
t6 t3 2
t6 t3 2
t1 t6 3
t4 t1
t2 t4 3
t7 t2 5
t4 t7 2
t2 t4 3
t3 t4 3
t4 t6 8
t1 t4 2
t5 t6 2
t1 t5
t2 t3 2
t3 t4 4
t5 t7 2
t7 t6 5
t4 t6 6
expect won
