# A win at Somerset.
game: somerset
seed: 1
t1 t4
t3 f1
t5 f2
t7 f2
t5 t3
t5 t1
t5 f1
t10 t5
t10 f2
t7 f1
t7 t5
t2 t7
t10 t7
t10 t1
t10 t5
t2 t10
t4 t6 2
t7 t4 2
t7 t6
t4 t6 2
t7 t2
t10 t2
t7 t4
t7 t3
t9 t3 2
t9 f3
t9 t7
t9 f4
t8 f4
t9 t1
t10 t1
t10 f3
t9 f2
t9 t1
t2 t10 2
t4 f2
t4 t2
t4 f3
t6 f3
t5 f3
t4 t1
t5 t10 3
t3 t4 4
t6 t4 4
t3 t5
t3 f1
t8 t6
t8 f4
t4 f1
t4 f3
t8 t5
t8 f3
t10 f2
t6 f3
t2 t4
t10 t7 5
t6 t2
t6 t3
t6 f4
t6 t9
t6 t5
t6 f4
t4 f4
t7 f4
t8 t5
t8 f2
t1 f2
t8 f1
t4 f1
t4 f4
t1 f4
t4 f2
t7 f1
t2 f1
t1 f1
t5 f4
t1 f4
t7 f3
t4 f3
t4 f1
t1 f1
t7 f2
t5 f2
t5 f4
t3 f4
t7 f3
t4 f3
t1 f3
t5 f1
t7 f2
t9 f2
expect won
