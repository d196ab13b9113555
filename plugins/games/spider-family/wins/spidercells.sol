# A win at Spidercells.
game: spidercells
seed: 2
t7 t4
t7 t3
t5 t8
t7 t3
t2 t1
t2 c1
t2 t3
t2 t6
t3 t2 4
t3 c2
t3 t6
t7 c3
c1 t6
t3 c1
t3 t8
t7 t3
t7 c4
c1 t7
c2 t7
t4 t8 3
t4 t1
t3 t4 2
t1 t3 3
t4 t1 3
t5 c1
c3 t5
t3 t5
t3 t7 3
t1 t6 4
t4 c2
t5 t7
t5 t3 2
t5 t2
t4 t2
t5 c3
t5 t8
c4 t5
c3 t5
t2 t6 3
t7 t3
t7 t4 3
t1 c3
t1 t4
t7 t8 2
t4 t8 4
t8 t4
t1 c4
c1 t7
t1 c1
t1 t7
t8 t7
t8 t1
t8 t5
t8 t7
c4 t5
t2 t7 4
t2 t8
t2 t1
t3 t4 3
t6 t7 3
t4 t8 5
t6 t3 8
t6 t1
t6 t5
t6 t3
t6 c4
t1 t3 3
t6 t7
c2 t5
c4 t5
t8 t5 6
c1 t3
c3 t7
expect won
