# A win at Geoffrey.
game: geoffrey
seed: 8
t8 t4 2
t7 t4
t7 f1
t8 t2
t7 t8
t2 t4 4
t1 t7
t1 t3
t3 t8 4
t1 t8
t1 f2
t1 f2
t1 f3
t5 t3
t2 t3 2
t4 t1 12
t2 t4
t2 f1
t7 t2 2
t6 t7 2
t4 t8 2
t1 t4 8
t3 t1 5
t3 f4
t4 t5 3
t1 t4 6
t5 t1 4
t5 t3
t5 f1
t4 t3 9
t3 t4
t8 t3 9
t3 t4 12
t1 t3 2
t1 f4
t1 f4
t1 f4
t5 t1
t5 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t7 t3 3
t6 t7
t6 f2
t1 f2
t1 f2
t6 t2
t6 f4
t4 f4
t4 f4
t4 f4
t4 f4
t4 f4
t2 f4
t2 f4
t2 f4
t4 f3
t8 f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
t8 f2
t1 f2
t1 f2
t7 f2
t7 f2
t3 f2
t3 f2
t3 f2
expect won
