# A win at Three Pirates.
game: three-pirates
seed: 1
t7 f1
t8 f2
t8 f3
t9 f4
t7 t9
deal
deal
r3 f2
t4 f2
t8 f2
r2 f2
t10 f2
t6 f2
t1 f2
t2 f2
r3 f2
t2 t7
t8 t10
t9 t8
t9 t7
t8 t7
t4 t8
t2 t4
deal
r2 f3
deal
r1 t10
t9 f3
t5 t10
r2 t5
r1 t5
deal
r3 f1
t5 f1
t5 f1
t5 f1
t5 f5
r1 f5
deal
r1 t4
r3 t9
r3 t4
t2 t4
t1 t2
t1 t10
t1 t4
r3 t1
r3 f5
deal
deal
r3 f4
t6 f4
r2 f1
r2 t4
deal
r1 f6
r3 f4
t7 f1
t7 f1
t7 f1
t7 f1
deal
r3 f3
t10 f3
t10 f3
t10 f3
t10 f3
t10 f3
deal
deal
r1 f6
r3 f5
t10 t9
t4 f5
t4 f5
t4 f5
t1 f5
r1 t1
r1 f5
r1 t9
deal
r3 f3
r1 t8
t2 f3
r1 t2
r1 f4
t7 f4
r2 t7
t8 f3
t8 f3
t3 t8
t3 f1
t6 f1
t5 f1
r1 t5
t8 t3
r2 t8
deal
r1 t4
r2 t6
r2 t7
r1 t4
r3 t6
deal
r2 f7
r1 t4
t1 t6
r2 t1
r2 f5
r2 t9
r2 f5
r2 t7
r3 t7
deal
r1 f7
deal
r1 f6
deal
r1 f7
t6 f7
t6 f7
t6 f7
t6 f7
r2 f7
t8 f7
r3 f7
r3 t5
r3 t6
r3 f5
deal
r2 f2
deal
r1 f7
r2 f8
r3 f6
t3 f2
t4 f6
t4 f6
t4 f6
t4 f6
t4 f6
t4 f6
t4 f6
t1 f6
t6 f7
r1 f2
t3 f7
t9 f8
t9 f8
t9 f8
t9 f8
t9 f8
deal
r1 f4
r2 f4
r2 f5
r2 f6
t2 f4
t7 f4
t7 f4
t7 f4
t7 f4
r3 t1
r3 f8
t4 f8
t10 f8
t1 f8
t3 f8
t5 f8
t5 f8
expect won
