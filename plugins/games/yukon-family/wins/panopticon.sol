# A win at Panopticon.
game: panopticon
seed: 1
t3 t6 2
t4 f1
t1 t3
t1 f2
c2 f2
t4 c2
t6 f2
t8 t7 3
t6 f3
t6 f3
c1 f3
t4 c1
t4 f4
t7 t4 2
t2 t6 3
t2 f3
c3 t8
t1 c3
t5 t1 2
t2 t5
t7 t2 2
t7 t2 2
t2 t7
t6 t2 2
c3 t6
t1 t6 4
t6 c3
t8 t6 3
t8 t1
t7 t8 2
t7 t8
t3 t7 2
t3 f1
t3 t1
t6 t8 2
t6 f3
t6 f3
t6 f3
t3 t1
t4 t3 3
t4 f3
t8 f3
t8 f3
t8 f3
t8 f3
t8 f3
c2 t4
t6 t4 4
t6 f2
t5 t6 2
t6 t8 3
t6 f4
t5 c2
t5 f1
t6 f2
c2 f2
c4 f2
c1 f2
c3 f1
t2 f4
t2 f1
t4 f2
t4 f2
t4 f2
t4 f2
t4 f2
t2 f1
t2 f1
t2 f1
t2 f1
t3 f1
t8 f1
t1 f4
t1 f4
t1 f4
t1 f4
t5 f4
t8 f1
t8 f1
t7 f4
t7 f4
t7 f4
t3 f4
t3 f4
expect won
