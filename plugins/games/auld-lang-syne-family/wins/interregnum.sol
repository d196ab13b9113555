# A win at Interregnum.
game: interregnum
seed: 1
t1 f3
t6 f3
deal
t1 f2
t5 f4
t7 f2
t5 f8
deal
t3 f1
t7 f1
t8 f1
deal
t5 f8
t7 f5
t1 f6
deal
t6 f1
t5 f1
t5 f3
deal
t8 f8
t3 f7
t3 f8
t6 f8
t2 f7
t2 f6
t6 f6
t8 f8
t3 f8
t5 f8
t7 f8
t6 f8
deal
t4 f6
t2 f5
t2 f6
t2 f5
t2 f5
deal
t7 f3
t8 f4
t5 f8
t6 f7
t7 f7
t2 f7
t5 f5
t8 f7
t8 f5
t8 f4
t8 f7
t4 f4
t2 f5
t4 f5
t3 f4
t6 f7
t3 f5
t1 f4
deal
t4 f2
t4 f2
t7 f6
t1 f4
t3 f1
t7 f6
t1 f8
t7 f6
t4 f6
t4 f2
t5 f2
t3 f2
t4 f2
t4 f6
deal
t8 f7
t6 f2
t4 f2
t5 f4
t6 f6
t3 f2
t1 f1
t7 f1
t1 f1
t3 f7
t8 f7
t2 f6
t1 f4
deal
t2 f7
t7 f1
r8 f8
t8 f2
r2 f2
r7 f7
r6 f6
t2 f1
deal
t1 f5
t4 f3
t8 f4
t5 f5
t3 f3
t5 f4
t3 f3
t2 f3
t6 f3
t6 f5
t1 f3
t6 f4
t4 f3
t7 f3
t1 f1
r4 f4
r1 f1
r5 f5
r3 f3
expect won
