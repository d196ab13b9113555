# A win at Yukon Kings.
game: yukon-kings
seed: 2
t5 t4 3
t2 t5 5
t7 t5 5
t1 t7
t7 t1 2
t5 t1 11
t4 t7 8
t7 t4 2
t5 t7
t6 t5 5
t4 t1
t6 t4
t5 t7 6
t1 t5 2
t7 t1 10
t6 t7
t3 t2
t3 t2
t1 t3 9
t7 t1 5
t7 t3
t5 t7 3
t3 t5 13
t1 t7 14
t6 t1
t6 t7
t3 t6
t7 t3 9
t6 t3 2
t5 t6 3
t7 t5 10
t4 t7 3
t5 t7 5
t4 t5
t3 t1 10
t6 t3 2
t7 t6 9
t5 t7 7
t1 t5 6
t5 t1 14
t1 t5 5
t5 t1 7
t4 t7
t6 t4
t1 t6 9
t6 t4 12
t1 t5 6
t5 t6 7
t2 t1 3
t3 t7 4
expect won
