# A win at Scorpion.
game: scorpion
options: king-only=yes
seed: 16
t1 t7 2
t3 t6
t4 t2 2
t4 t2
t6 t3 2
t6 t2 5
t7 t3 3
t7 t1 5
t3 t1
t4 t3
t1 t7 2
t2 t1 7
t1 t2 4
t5 t1 5
t2 t5 9
t5 t2 8
t7 t5 3
t2 t7
t5 t2 6
t1 t5 3
t5 t1 2
deal
t1 t6 14
t3 t6 9
t3 t1
t1 t2 2
t6 t3 13
t2 t6 11
t6 t2 22
t3 t6 14
t3 t7
t2 t7 16
t7 t6 10
t2 t7 12
t2 t7
t2 t5
t7 t6 10
t6 t7 31
t7 t5 27
t5 t6 18
t6 t5 2
t4 t6
t4 t6
t7 t4
t1 t7
t7 t4 3
t7 t1 2
t1 t7 3
t6 t1 3
t6 t1 10
t4 t6 5
expect won
