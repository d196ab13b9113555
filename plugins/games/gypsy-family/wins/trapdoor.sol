# A win at Trapdoor.
game: trapdoor
seed: 1
t3 t2
t2 t3 2
r4 f1
r7 t2
r3 t2
r8 t1
r5 t1
deal
r6 f2
r5 f3
r7 f4
r2 t4
r1 t8
t7 t8
deal
t7 f5
r6 t5
t6 t5
r8 t7
t1 t8
t4 t1
t4 t7 2
t6 t4
t1 t6 4
t1 t6
r7 t1
t7 t6 3
deal
r1 f2
r3 f1
r8 f5
t3 f5
deal
r2 f3
t1 t5
t2 f3
t6 f3
r5 t5
r8 t4
r4 t6
t8 t4 2
r7 t3
t4 f3
t5 t7 3
deal
r1 f1
r2 f3
r4 f6
r3 f4
r5 t5
t6 t5
t7 t5 4
t6 t7 4
deal
r1 f1
r7 f5
r5 f6
t5 t8 7
t4 t5 3
r4 t4
r3 t2
t1 t2
r2 t1
t8 f1
t5 t4 6
t2 t5 2
r8 t2
deal
r7 f7
r6 f5
r2 t5
t3 t5
t8 f5
r3 f5
r4 t8
deal
r4 f6
r1 f7
r7 f2
t6 t8
t6 t5
r5 t8
t3 t6
t3 f1
t3 t4 3
t4 t3 8
r3 t1
deal
r6 f8
r7 f6
r8 f3
t6 t2
t6 f6
t5 t6 2
t6 t5 5
t6 t2 3
t5 t6 3
t3 t8 5
t3 f5
t8 t3 6
t7 f5
t8 f3
t7 f8
t3 f8
t7 f7
t3 f2
t7 f8
t7 f2
t3 f8
t3 f2
t3 f1
t5 f2
t3 f2
t2 f2
r1 f2
r3 f2
t1 f2
r2 f2
t4 t1 2
t6 t7 2
t6 f8
t7 t6 3
t2 t7 4
r5 t2
t8 t2 2
t2 t7
t8 t4 7
t4 t3 3
t4 f3
t4 f5
t2 f3
t4 f3
t6 t5 4
t2 t6 3
t2 f4
t5 f4
t3 t2
t3 f8
f5 t8
t2 t8 4
t3 t4 4
t8 t3 8
t8 f3
t8 f1
t4 t8 6
t4 t1 2
t4 f8
t1 t4 5
t1 f7
t5 f7
t1 f4
t5 f4
t1 f6
t3 f7
t5 t1 7
t2 f6
t5 f3
t8 f6
t1 f7
t3 f4
t8 f1
r4 f1
t1 f4
t1 f6
t4 f4
t4 f5
t4 f1
t3 f7
t7 f7
t8 f7
t6 f7
t7 f4
t7 f5
t4 f5
t3 f8
t3 f6
t1 f8
t6 f1
t1 f6
t6 f5
t8 f8
t8 f6
t8 f1
t7 f8
t7 f6
t3 f4
t3 f7
t3 f8
t1 f4
t1 f7
t4 f4
expect won
