# A win at Selective Castle.
game: selective-castle
seed: 1
t3 t8
t2 t5 2
t5 t2 3
t2 t5 4
t8 t2 2
t2 t8 3
t3 t2
t3 f1
t6 f1
t1 f1
t1 t3
t1 f2
t5 f2
t2 f2
t4 t7
t4 f3
t6 t4
t6 f2
t3 t1
t7 t1 2
t7 t6
t7 t1
t8 t7 4
t2 f1
t3 t2
t3 f3
t3 t1
t3 t1
t4 t3 2
t4 t7
t4 f4
t2 t6 2
t2 t6
t6 t2 5
t6 f4
t8 t7
t5 t7 4
t6 f2
t7 f4
t1 f4
t5 t4
t5 f2
t1 f4
t5 f3
t7 f3
t7 f3
t1 f3
t1 f2
t7 t6 8
t8 t7
t8 f1
t6 f1
t6 f3
t8 f4
t6 f2
t1 f3
t1 t8 2
t1 f1
t1 f2
t1 f4
t5 f4
t8 f4
t8 f2
t2 f3
t6 t7
t6 f3
t6 f2
t3 f2
t3 f2
t2 f4
t2 f3
t7 t2 3
t7 f4
t6 f4
t4 f3
t4 f4
t4 f1
t2 t6 4
t2 f3
t6 f1
t6 f1
t6 f1
t6 f1
t6 f1
expect won
