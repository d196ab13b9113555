# A win at Parisienne.
game: parisienne
seed: 3
t2 f8
deal
t1 f8
deal
deal
t3 f3
t2 f6
deal
t1 f5
deal
t1 f1
deal
t4 f1
t3 f1
deal
t3 f7
t1 f4
deal
t4 f3
deal
deal
t3 f8
deal
deal
t3 f2
deal
t1 f5
t4 f3
deal
t4 f5
t2 f8
t1 f5
deal
r22 f5
r30 f4
t4 f3
t3 f6
r20 f6
r24 f6
r32 f7
t4 f6
r1 f5
r7 f5
r29 f6
t4 f6
t4 f6
r13 f6
r23 f1
t4 f3
r11 f8
deal
f5 f1
f5 f1
f5 f1
f5 f1
f5 f1
t1 f7
deal
t3 f4
t2 f5
deal
deal
t4 f4
t3 f1
t2 f8
t1 f1
deal
t3 f5
deal
t1 f2
f6 f2
t4 f4
f6 f2
t1 f2
t1 f6
t4 f6
f8 f4
deal
t2 f7
t3 f8
deal
deal
t2 f1
t3 f5
t1 f3
deal
deal
r27 f8
r25 f8
r22 f4
r19 f8
r6 f7
r5 f6
r2 f4
r1 f4
r24 f4
r4 f4
r21 f4
f3 f7
r28 f5
r9 f2
r23 f8
f3 f7
f3 f7
f3 f7
t1 f7
t1 f5
r20 f5
deal
deal
t1 f3
deal
t2 f2
deal
t4 f5
t1 f3
t3 f2
t3 f3
deal
r21 f7
t1 f7
r20 f5
deal
t1 f6
t4 f6
deal
t4 f3
t3 f8
t2 f3
deal
t3 f3
t1 f8
t2 f3
t1 f3
deal
t4 f3
t3 f3
t1 f2
t2 f2
t3 f2
t2 f2
deal
t1 f5
t4 f5
expect won
