# A win at Russian Point.
game: russian-point
seed: 2
t4 f1
deal
deal
t2 t5 3
t6 t3 3
t4 f2
t3 f2
t5 t2 5
t1 f3
t5 f3
t7 t5
t4 f2
t4 f2
deal
t3 t4 6
t3 t5
t5 t2 4
t4 t3 2
t2 t4 5
t6 t7
t3 t5
deal
t3 t5 3
t3 f4
t6 t3 2
t4 t3 9
t3 f4
t6 f1
t2 t6 5
t5 f1
t1 t3
t1 t6 2
t5 t1 5
t5 t3
t4 f1
t4 f1
t1 f1
t1 f1
t1 f1
t3 t1 11
t2 f1
t2 f1
t2 f3
t7 t2 2
t1 t7 4
t6 f3
t4 f3
t4 f1
t4 t5
t4 t1
t4 f2
t6 t4 2
t5 f2
t5 f2
t3 f4
t3 f4
t6 f4
t1 f4
t1 f4
t1 f4
t1 f4
t1 f4
t6 f3
t7 f3
t1 f4
t7 f3
t6 f4
t6 f4
t4 f1
t4 f1
t7 f3
t7 f3
t7 f3
t2 f3
t2 f3
t1 f2
t1 f2
t1 f2
t1 f2
t1 f2
t7 f2
expect won
