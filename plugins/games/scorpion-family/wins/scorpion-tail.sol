# A win at Scorpion Tail.
game: scorpion-tail
seed: 1
t7 t1 6
t4 t7 4
deal
t6 t4 6
t4 t6 7
t6 t1 5
t7 t6
t5 t7 4
t7 t6 3
t3 t7 5
t3 t6
t7 t6 4
t6 t2 6
t3 t6
t2 t4 10
t4 t1 7
t4 t1 2
t1 t2 24
t7 t1 3
t2 t3 22
t6 t2 2
t3 t5 18
t5 t4 16
t4 t2 13
t4 t5 2
t5 t4 5
t2 t5 5
t4 t2 8
t7 t4
t2 t7 14
t3 t2 5
t2 t3 12
t5 t2 4
t7 t5 16
t1 t7 4
t5 t1 13
t3 t5
t2 t3 5
t5 t2 7
t2 t7 8
t4 t2 2
t7 t5 6
t3 t7 3
t1 t3 3
t3 t4 14
t1 t3 11
t6 t1 5
t1 t2 6
t1 t5
t4 t5 6
t7 t4
t4 t7 5
t2 t4 9
expect won
