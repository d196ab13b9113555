# A win at Spike.
game: spike
seed: 2
deal
r2 f1
t5 f1
deal
r2 f2
deal
r1 f2
t3 t5
t3 f3
r1 t1
t2 t1
t2 f1
r1 t6
r1 f2
r3 f1
r3 t2
t6 t2 2
t6 f2
deal
r2 t2
r1 t1
t7 t1
t7 t5
t7 f4
t7 f1
t7 t2
t4 t7
t5 f1
r2 t1
t4 t1
t4 t5
t4 f2
r3 t5
r3 t1
t6 t1
t6 t7
t6 t1
t6 f4
r2 t7
t5 t7 4
deal
deal
r3 f4
deal
r1 f3
t1 f3
t1 f4
t3 f3
t1 f3
t1 f2
t7 f4
t7 f3
t1 f3
r2 t2
r2 t3
t7 t3 6
r2 t7
t5 t7
t5 f1
t5 f2
t1 f2
r3 f2
r3 t4
r3 f4
r1 f1
t3 f4
t2 f4
t2 f1
r1 f1
t3 f3
t1 f3
t2 f2
t3 f4
t1 f4
t2 f1
t3 f3
t1 f3
t3 f4
t2 f4
t3 f3
t3 f4
t7 f2
t1 f2
t2 f3
t7 f1
t4 f1
t7 f2
expect won
