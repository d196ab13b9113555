# A win at How They Run.
game: how-they-run
seed: 1
t10 t3
t2 t7 2
t5 t6 2
t4 t7 4
t7 t4 10
t4 t7 9
t7 t4 8
t1 t7
t4 t1 2
c1 t4
t10 c1
t3 t10 2
t3 t10
t9 t3 2
t9 t2
t1 t9
t6 t1
t6 t3 2
t8 t6 2
c2 t8
t5 t7 3
t2 t6 4
t3 t1 6
t4 t3 4
t1 t4 9
t1 t8
t3 t1 5
t4 t2 5
t9 t4 2
t8 t9 3
t8 c2
t1 t8 6
t8 t1 7
t9 t7 4
t6 t3 2
c1 t6
t7 t6 10
t6 t5 12
t4 t6 8
t6 t4 14
t10 t6 4
t10 c1
t4 t10 10
t6 t5 5
t4 t6 2
t4 t6
c2 t4
t5 t6 10
t1 t5 2
c1 t1
t2 t4 3
t5 t2 3
t4 t2 8
t10 t3 11
t1 t5 7
expect won
