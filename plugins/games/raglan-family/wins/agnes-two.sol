# A win at Agnes Two.
game: agnes-two
seed: 1
t1 f2
t5 f3
t6 f4
t9 f3
t2 t1
t2 f2
t10 f2
r4 f2
deal
r3 f2
r2 t9
r2 f2
r6 f2
r8 t1
t8 t1
deal
r7 f4
r8 f5
r10 t2
t10 t2
t10 f4
r5 t9
r5 f4
t10 t1
t4 t1
t6 f5
t7 t4
r3 t8
t7 f2
t6 t4
r10 t9
t10 t9
t10 f6
t10 t2
t9 t2 5
t3 t9
t3 f4
t10 f1
t5 f1
t5 f1
t5 f4
deal
r2 f1
t2 f1
t2 f4
r4 f4
r10 f5
r2 f5
r5 t5
t6 t5
t6 f2
t6 f6
t8 t6 2
t10 t6
r3 t6
t7 t6
t7 f6
t4 t5 2
r3 t8
r1 t8
r1 f2
r6 f2
t8 t9 3
t7 t8
t7 f1
t7 f7
t9 t7 5
t9 t7
t2 f1
t2 f4
t8 t2 2
t8 f6
t9 f1
r1 f1
r1 f4
t4 t9
t9 t2 2
t9 t8 2
t9 f8
t8 t9 3
t4 t1
t4 f3
deal
r1 f5
r8 f7
t5 f3
t5 f6
r3 f5
r5 f6
r7 f2
r7 f7
r4 f3
t2 f3
t2 f5
r8 f3
r2 f5
r8 f2
t9 f1
r4 t1
r4 f1
t2 f3
r6 f3
t2 f5
t2 f3
r10 f3
r7 f3
r7 f7
t8 f7
t5 f7
t5 f6
t7 t2 3
t7 f4
r9 t7
r9 t4
r9 f7
r9 f8
t5 f7
t6 f7
t8 f8
t10 f8
r6 f8
t3 f8
t1 f8
t1 f6
t2 f8
t1 f8
r5 f8
t2 f6
t1 f5
t2 f7
t1 f7
t6 f6
t2 f5
t2 f7
t6 f8
t6 f4
t2 f4
t6 f1
t7 f6
t1 f5
t7 f8
r6 f3
t1 f8
t9 f6
t4 f5
t7 f6
t9 f7
expect won
