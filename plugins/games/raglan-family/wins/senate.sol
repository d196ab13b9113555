# A win at Senate.
game: senate
options: piles=4
seed: 1
t1 t2
r6 t1
t4 t1
r5 t4
r7 t4
deal
r7 t4
r6 t4
deal
deal
deal
r8 f2
deal
r2 f1
r7 f3
r4 t1
t4 t1 4
r4 t4
r4 f2
r2 f3
t1 f1
t1 f1
t1 f1
t1 f1
t1 f1
t1 f1
t1 f1
r6 t1
t2 t1 2
r5 t2
deal
r1 f4
r3 f5
r8 f5
r1 f4
t2 f4
r1 t2
r6 t1
r6 f4
deal
r2 f8
r7 f5
r6 t2
r8 f2
r8 t2
r3 t2
r5 t2
t1 t2 4
r7 t1
r7 f2
r7 f2
r6 f2
r1 f4
r6 f4
r7 f4
r5 f4
r1 f2
deal
r3 f7
r8 f1
r4 f2
r5 f3
r5 f2
r5 t1
r5 f8
r4 f8
r4 f5
r4 f8
t1 f5
t1 f5
r4 f4
r4 f5
r8 t1
r8 f5
t4 f4
r1 f4
r8 f1
r6 f1
r3 t4
r3 f1
r7 f4
t2 f3
t2 f3
t2 f3
t4 f3
r2 t4
r2 f3
r8 f3
t2 t4 4
deal
r6 f6
r1 t4
t1 t4
r5 t1
r1 t1
r4 t4
deal
r1 f7
r4 f6
r2 t1
r8 f2
r8 f2
r7 f2
deal
r1 f5
r3 f7
t3 f5
r3 f5
t4 f7
t4 f7
t4 f7
t4 f7
t4 f7
t4 f7
t4 f3
r5 t3
r5 f6
r3 f6
t4 f3
r3 t4
r3 f5
r2 t4
r2 f6
r6 t4
r2 t4
t3 t4
r3 t3
r3 f8
r4 f8
t1 f8
t1 f8
t1 f8
r2 f8
r2 f7
r2 f6
t2 f7
r7 f3
t2 f7
t3 f8
t4 f6
t4 f6
t4 f6
t4 f6
t4 f6
r1 f6
r1 f8
expect won
