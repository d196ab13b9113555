# A win at Scorpion Towers.
game: scorpion-towers
seed: 3
t1 t5
t10 t2
t6 c1
t6 t3
t2 t6 2
t7 c4
c1 t7
t2 c1
t2 t3
c2 t2
t3 t2 3
c1 t3
t7 c1
t7 c2
t3 t7 2
t4 t3
t4 t2
t6 t2 3
t6 t10
t7 t1 3
t2 t7 9
t9 t2
t2 t9 2
t7 t2 10
t6 t3
t10 t6 2
t5 t10 2
t9 t5 3
t10 t7 4
t5 t1 4
t5 t9
t3 t5 3
t5 t3 4
t8 t9
t1 t8 8
t1 t3
t3 t9 6
t10 t6
t1 t10
t1 t8
c3 t6
t9 t6 9
t8 t9 10
t8 t5
t8 t1
t3 t5
t8 t4
t9 t3 11
t4 t9 2
t4 t5
t4 t10
t7 t5 5
t9 t2 3
c2 t10
c1 t10
t5 t10 9
c4 t1
t3 t1 11
expect won
