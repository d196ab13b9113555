# A win at Applegate.
game: applegate
seed: 1
r1 t1
t7 t4 3
r3 t7
t5 t1 3
t4 t5 7
t5 t1 6
t1 t2 14
t3 t1 4
t2 t3 16
t3 t2 11
t2 t4
t2 t4 3
t1 t2 5
t2 t3 2
t6 t2 3
t2 t6 2
t3 t2
t5 t3 2
t3 t5 7
t2 t3 15
t2 t5
t2 t6
t7 t5 2
t7 t5
t7 t4
t6 t4 5
t6 t3
t6 t5
t5 t3 13
t4 t7 4
t5 t4
t1 t5 2
t3 t4 23
t4 t7 22
t7 t4 27
t3 t4 4
t4 t3 24
t3 t4 21
r2 t3
t3 t7 5
t4 t3 37
t4 t5
t4 t7
t3 t7 40
t7 t3 25
t5 t7 4
t3 t1 13
t3 t6 2
t3 t6 11
t3 t7
t7 t5 10
t7 t5 3
expect won
