# A win at Scorpion II.
game: scorpion-ii
seed: 16
t1 t7 2
t3 t6
t4 t2 2
t4 t2
t6 t3 2
t6 t2 5
t7 t3 3
t4 t3 4
t7 t1 5
t1 t7
t3 t7 5
t7 t3
t2 t1 7
t1 t2 4
t5 t1 5
t2 t5 9
t5 t2 8
t7 t5 6
t2 t4
t5 t2 9
t1 t5 3
t5 t1 2
deal
t3 t1 9
t2 t1 11
t1 t6 34
t3 t1
t1 t6 2
t3 t7
t6 t3 31
t3 t7 26
t2 t3
t2 t7 3
t2 t3 3
t2 t6
t7 t3 27
t2 t5
t3 t7 14
t3 t5 9
t6 t5 2
t7 t6 7
t6 t7 6
t7 t6 7
t3 t7
t1 t3
t3 t7 3
t3 t1 2
t1 t3 3
t3 t4 12
t6 t1 9
t6 t1 4
expect won
