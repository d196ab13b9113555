# A win at Headquarters.
game: headquarters
seed: 4
t4 r1
t1 f1
t1 r2
t1 r3
t4 r4
t4 t5
t2 r6
t6 t7
t8 t4
t8 t3 2
t8 t4
t8 f2
t1 t3
t1 t8
t1 f3
r4 f3
t3 r4 4
r1 f3
t4 r1 3
t8 r5 2
t8 f3
t7 t5 2
r3 t8
t5 r3 4
r5 t3
r2 t3
t6 r2
t6 f4
t7 f4
t7 t5
t2 t3
r5 t2
t2 r5 2
t2 t8
t2 f5
t2 t5
t2 t6
t2 f4
t3 f4
r6 f4
t5 r6 3
t4 t3
t4 f5
t4 f6
t4 f6
r1 t2 3
r3 t2 3
r3 t1
t1 r3 2
t1 t6
t1 t6
t1 f7
t1 f5
t2 f5
t4 f1
t8 t4 2
t3 t1 4
t6 r1 4
t8 t6
t8 t2
t1 t8
t1 f5
t7 t1
r2 t1
t3 r2
t3 t4
r1 t4 4
t1 r1 5
t1 f2
f3 t4
f3 t8
t5 t8
t5 t7
t5 f1
r1 f1
t4 t5 2
t4 f5
t2 t4 3
t2 t7 4
t2 f5
t3 t2
r3 t3
r3 f5
t7 r3 7
r4 t2 4
t4 r4 9
t5 t4 3
t5 t3
r5 t5 2
t6 r5 2
t6 t7
t6 f3
t4 f3
t4 f1
r1 f3
r1 f1
t4 f3
t5 f3
t4 f1
t5 t4 2
r1 t2
r1 f1
r4 r1 5
r4 f1
t7 f1
t6 f1
r4 t6 3
t6 r4 4
t6 f8
t6 f4
t8 f8
t8 f6
t6 f6
t6 f8
r3 f4
r3 f3
t2 t4
t2 f4
r3 f4
t2 f3
r4 f3
t2 f4
t2 f3
r4 f4
t2 f4
r4 f3
r6 t2 2
r6 f3
t3 r6 3
t3 f6
t3 f5
r3 f5
t7 f5
t7 f4
r5 f5
r2 f5
t7 t2
t7 t4
t7 f7
t8 t4 2
t8 f1
r4 f1
r1 r4 2
r1 f6
t8 t3
t8 f6
t3 t2 2
t3 r2
t3 f8
t3 f2
t4 f2
t3 f2
t7 f2
r6 t7 3
t2 r6 6
r1 f2
r4 t7 2
t7 r4 4
t7 f6
r1 t7
t4 r1 3
t4 f2
r6 t4
r6 f6
t2 f6
t7 t2
t7 f2
r4 t2 4
r1 t4 3
t4 r1 5
t4 f2
r3 f2
t5 r4
r2 t5
t5 r2 2
t5 f6
t5 f7
t2 f7
t5 f2
t2 f8
r1 f7
r5 f2
t2 f7
r1 f8
t2 f8
r1 f7
t2 f7
r1 f8
t2 f8
r1 f7
r6 f8
t4 f7
r6 f7
r2 f8
r2 f6
r4 f6
r6 f8
r3 f7
r6 f7
r3 f8
expect won
