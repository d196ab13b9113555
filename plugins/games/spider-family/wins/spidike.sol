# A win at Spidike.
game: spidike
seed: 1
deal
t5 f1
t7 f2
deal
deal
t2 f3
t4 f2
deal
t1 f1
t1 f1
t4 t1
t4 t5
t4 f3
t7 f2
t4 t1
t6 t4
t2 t4
t2 t3
t7 t2
t7 t4
t7 t1
t6 t1
t5 t1 2
t3 t1
t3 t4
t6 t1
t3 t1
t7 t6
t2 t1
t2 f1
t2 t4
t6 t3 2
t2 t6
t7 t2
t7 f2
t7 f3
t5 t2
t7 t2
t5 t7
t5 f4
t3 t7 3
t5 f2
t6 t7
t6 t2
f1 t5
t1 t5
t1 f3
t1 f3
t3 f3
t3 f4
t5 f4
t5 f1
t3 t2
t3 f4
t1 f2
t5 f4
t4 f4
t6 t4
t6 f2
t6 t3
t6 f1
t4 f1
t4 f1
t4 f1
t1 f3
t1 f3
t7 f3
t2 f1
t4 t2
t4 f3
t4 f3
t4 f2
t7 f1
t1 t7 2
t1 t3 2
t1 t4
t1 f3
t1 f4
t2 f2
t5 f4
t2 f2
t7 f4
t3 f2
t7 f4
t2 f4
t2 f4
t3 f2
t7 f1
t2 f3
t3 f4
t7 f1
t4 f1
t7 f2
expect won
