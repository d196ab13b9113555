# A win at Fair Maids.
game: fair-maids
seed: 1
t3 t5
t3 t7
t6 t3
deal
t3 t4
t3 t1 2
t3 t6
t7 t3
t4 t7
t6 t7 2
deal
t4 t1
t2 t4
t7 t2
t7 t4 2
t7 t6 3
deal
t7 t3
t4 t1
t2 t1
t1 t4 3
t4 t5 7
deal
t2 t4
t7 t3
t7 t2
t6 t7
t6 t7 4
t6 t1
t2 t6
t1 t2 2
t7 t1 6
t4 t7 2
t6 t4 2
t4 t6 3
t4 t1
t5 t4 7
t2 t1 4
t4 t7 8
t2 t4
t2 t3
t7 t2 8
t5 t7
t5 t4
t5 t6
t1 t4 11
t5 t1 2
t2 t1 9
t2 t1
t3 t2 2
t3 t7
t5 t3
t3 t2 3
t1 t3 3
t1 t5
t4 t5 11
t3 t4 3
t5 t4
t1 t5
t1 t3
t1 t7
t7 t4 2
t4 t5 7
t6 t5 5
t3 t4 2
t7 t4 3
t1 t4
t2 t4 5
t3 t4
expect won
