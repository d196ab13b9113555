# A win at Will o' the Wisp.
game: will-o-the-wisp
options: groups=suit
seed: 1
t4 t2
t6 t5
t6 t2
t6 t7
t1 t6
t4 t1
t3 t4
t1 t4 2
t4 t1 2
t7 t4 2
t5 t7
t5 t2
t7 t2
deal
t6 t5
t3 t6
t5 t3
t4 t5
deal
t6 t3
t3 t4 2
deal
t3 t1
t6 t3
t6 t4 2
t3 t6 2
t3 t1
t7 t3
t1 t5
t6 t5 2
t7 t6
t7 t5
t7 t3
t7 t1
t5 t7
t5 t1 2
t7 t1
t2 t7
t6 t3
t4 t6 3
t4 t1 3
t2 t4
t6 t2 3
t4 t6 3
t7 t4
t3 t7
t3 t1 3
t2 t3 4
t2 t1
t2 t6 2
t2 t4 2
t2 t3
deal
t4 t7
t7 t4 2
t7 t4
t2 t7
t5 t2
t6 t5
t6 t3 2
t1 t6
t2 t5 2
t7 t3
t1 t2 4
t1 t5 3
t3 t5 4
t1 t3
t5 t7 11
t1 t5 3
t4 t5 8
t1 t4 2
t7 t1 11
t2 t1 4
t3 t2 2
t5 t7 8
deal
t1 t6
t6 t3 5
t7 t2 8
t2 t6 9
t3 t2 6
t6 t3 9
t5 t3 4
t5 t2
t5 t4 2
t2 t4 9
t5 t2
t1 t5 7
t3 t2 4
t5 t2 8
expect won
