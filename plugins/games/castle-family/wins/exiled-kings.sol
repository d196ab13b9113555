# A win at Exiled Kings.
game: exiled-kings
seed: 1
t2 t8
t8 t3 2
t8 f4
t3 t7 3
t1 t8
t5 t1
t5 f4
t3 t5
t6 t4
t8 t7 2
t3 t4
t3 t6
t3 f2
t1 t3 2
t6 f2
t2 t1
t2 f3
t1 t3 2
t7 t3 6
t4 t2 3
t6 t1
t4 t6
t2 t4 4
t2 t8
t6 t2 2
t6 f4
t5 t6 2
t5 f1
t3 f1
t3 f1
t1 f1
t7 f1
t3 t5 2
t7 t2 2
t8 t7 2
t8 f3
t5 f3
t1 f3
t8 f2
t1 t2
t1 f2
t5 t2 2
t7 t6 3
t2 t3
t2 f2
t4 t2
t4 f2
t3 t2
t3 f1
t6 f1
t4 f1
t4 f1
t4 f1
t4 f4
t2 f4
t2 f4
t2 f4
t4 t1
t4 f3
t3 f3
t2 f3
t2 f3
t3 f2
t6 f4
t2 f3
t3 f4
t6 f2
t2 f3
t3 f2
t1 f2
t6 f4
t3 f4
t6 f1
expect won
