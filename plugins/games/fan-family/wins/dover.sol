# A win at Dover.
game: dover
seed: 1
t1 t5
r1 t1
t6 t5
r2 t2
t4 t1
t4 t6
deal
r1 f1
r2 t5
r3 t6
t3 t1
r3 t5
deal
deal
deal
r1 f2
r2 f3
r3 f4
r2 t5
r3 t4
r3 t8
t7 t8
t7 f5
t7 t4
r1 t7
r1 t6
t3 t4
deal
deal
deal
r1 t3
deal
r3 f1
r1 f3
t1 f1
r1 t1
t7 f3
deal
r2 t6
r3 t4
deal
r2 f5
t1 f5
t1 f1
deal
r1 f2
r2 t3
r3 t2
r1 t3
r2 f2
t4 f2
r2 f2
t4 f1
t5 f1
t4 f2
t5 f2
t5 f2
r1 t5
t6 f1
t4 t3
t4 f1
r2 t4
r2 t3
deal
r2 f2
r1 t3
deal
deal
r1 f4
r2 f6
r3 t8
r1 t5
r3 t5
r3 t5
deal
r3 t4
r2 t8
r1 t1
r2 t1
r3 t4
t6 t8
t6 f1
t6 t4
r2 t4
t2 t1
t2 f4
t2 f3
r3 f3
r1 f3
r3 t7
deal
r1 t3
deal
r2 f6
t8 t4
deal
r1 f5
deal
r1 f1
r2 t4
r3 t4
deal
r3 f7
r2 f5
r1 t4
deal
r2 f7
r1 f2
t7 f2
r3 t7
r1 t7
t6 t7
t6 f3
r3 t6
r2 t6
deal
r2 f6
r3 t8
deal
r2 f7
r3 f3
r3 f3
r3 f2
r2 f7
t4 f7
t4 f7
deal
deal
r3 f8
t1 f8
t1 f8
t1 f4
t1 f4
t3 f8
t3 f8
deal
r1 f6
t1 f8
t5 f6
t1 f5
t3 f6
t3 f7
t4 f5
t5 f4
r2 f4
t4 f7
t5 f8
t8 f4
r1 t7
t2 t7
t2 f6
t3 f5
t4 f7
t5 f6
t3 f5
t5 f4
t8 f6
r1 f3
r2 f3
r3 t6
r1 t1
r1 f3
r2 f3
r3 t2
t8 f5
t8 t1
t8 t2
t4 f6
t5 f4
t5 f1
t1 f4
t1 f1
t8 f1
t8 f4
t8 f8
t3 f7
t7 f8
t4 f5
t6 f7
t7 f8
t2 f7
t3 f8
t6 f8
t7 f6
t4 f5
t4 f8
t5 f7
t5 f2
t6 f4
t7 f6
t2 f5
t7 f6
expect won
