# A win at Private Lane.
game: private-lane
seed: 1
t4 t7
t4 f1
t1 t5
t1 t8
t1 f2
t2 f2
t3 t1
t3 f2
t3 f3
t6 f3
t7 t1 2
t7 t4
t7 t1
t6 t7
t2 t6
t6 t2 2
t2 t1 3
t2 t7
t8 t7 2
t4 t6
t4 c1
t4 t7
t4 f4
t5 f3
t8 t4
t8 t7
t2 f3
t8 t2
t8 t7 2
t6 t8 2
t6 f4
t1 f4
t2 t8 2
t2 t8
c1 t2
t4 t2
t5 t6
t6 t5 2
t5 t6 3
t5 t4
t5 c1
t3 c2
t3 f1
t1 f2
t5 f1
t6 f1
t1 f1
t6 f2
t7 f3
t3 t1
t3 f4
c1 f2
t1 f4
t1 f1
t1 f2
t6 f3
t7 f4
t7 f1
t1 f1
t7 f2
t1 t3 2
t1 f3
t4 t6 2
t4 f3
t1 f2
t1 f4
t3 f3
t5 f4
t3 f2
t7 f4
c2 f4
t8 f1
t7 f1
t7 f2
t8 f3
t7 f2
t8 f1
t6 f1
t7 c1
t7 f3
t7 f4
t2 f4
t2 f2
t6 f4
t8 f3
c1 f3
t8 f1
expect won
