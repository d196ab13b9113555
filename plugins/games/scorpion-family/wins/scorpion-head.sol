# A win at Scorpion Head.
game: scorpion-head
seed: 1
t7 t4 3
t5 t1 3
t4 t1 6
t4 t5
t2 t6 8
t6 t5 7
t3 t7
t1 t6 7
t6 t4
t6 t4 3
t1 t6 8
t3 c4
t5 t3 9
t3 t5 2
t3 c3
t6 t3 4
t3 t6 11
t6 t3 22
t3 t6 21
c4 t3
t6 t2 14
t3 t6 4
c3 t3
t2 t3 7
t7 t2 2
t7 t2
t7 t4
t7 t3
t6 t3 12
t6 t4
t6 t3
t6 t2
t5 t3 3
t3 t2 22
t2 t5 18
t5 t3 10
t3 t5 7
t5 t3
t5 t7 15
t1 t5 2
t3 t6 5
t4 t3 7
t4 t5
t4 t6
t3 t5 12
t5 t6 10
t7 t5 10
t5 t7 16
t2 t5 13
t7 t2 11
t6 t7 3
expect won
