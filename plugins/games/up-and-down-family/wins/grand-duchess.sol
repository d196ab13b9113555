# A win at Grand Duchess.
game: grand-duchess
seed: 11
deal
deal
t4 f5
t1 f6
deal
t4 f1
t1 f2
deal
t4 f2
deal
deal
t2 f3
deal
deal
t1 f4
t3 f7
deal
t3 f3
t3 f3
t3 f7
t4 f2
deal
t4 f1
deal
deal
t3 f6
t4 f5
deal
deal
deal
deal
t1 f8
t2 f4
deal
r30 f7
r20 f7
r19 f8
t3 f8
r12 f7
r14 f3
r28 f1
r26 f8
r34 f8
r25 f3
r23 f8
r6 f7
r33 f1
deal
deal
deal
t2 f7
deal
t1 f1
deal
t2 f5
t1 f8
deal
t4 f4
deal
t3 f5
t1 f3
f7 f3
t2 f3
t4 f6
deal
t3 f1
t4 f5
deal
t1 f3
f8 f1
f8 f1
f8 f1
f8 f1
deal
t3 f1
t4 f4
deal
t4 f5
t2 f2
t2 f2
deal
t3 f3
t2 f8
deal
r28 f6
r11 f7
t1 f2
r22 f5
r27 f5
r13 f6
r5 f8
r30 f8
t4 f6
t3 f3
deal
deal
t3 f6
t1 f8
t3 f8
deal
t3 f8
deal
t3 f8
t2 f6
deal
t1 f1
deal
t3 f8
t1 f4
t4 f5
t2 f6
t4 f8
t2 f4
t2 f8
deal
t4 f4
t3 f3
t1 f1
deal
r23 f3
r21 f2
r8 f7
t4 f7
t1 f7
t4 f7
r4 f2
t4 f2
t4 f5
r19 f6
r24 f4
deal
t3 f5
t1 f2
deal
t4 f2
t2 f7
t1 f5
deal
t3 f5
t4 f4
t2 f7
t3 f4
t2 f4
deal
t4 f6
t2 f6
t3 f6
t1 f2
t4 f2
deal
t1 f4
t1 f4
expect won
