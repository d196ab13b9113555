# A win at Flow.
game: flow
seed: 1
r6 r1
r1 t1 2
r1 t2
r1 r2
r1 t3
r3 t4
r2 r3 2
r3 t5 3
r3 t1
r3 t6
r5 t7
r5 r1
r4 t8
r4 r3
r6 r4
t2 t6
r4 t2 2
t5 r6 3
r6 t5 4
r5 r6
r5 t8
r3 r5 2
r5 t7 3
r5 t6
r3 r5
r2 r3
r3 r5 2
r2 r3
r2 t2
t1 r2 3
r6 t1 2
r6 r5
r6 t8
r4 r6
r4 r5
t3 t2
r4 t3
r1 r4 2
r1 t2
r1 t6
r7 r1
r4 t4 3
r7 r4
r3 r7
r8 r3
r8 t3
r8 r1
r7 r1 2
r6 t2
r7 r6
r8 r7
r2 r8 4
r2 t1
r7 r4 2
r8 t4 5
r1 r2 4
r2 r3 5
r3 t1 6
r4 r6 3
r5 r8 5
r7 t3
r8 t6 6
t4 r6 9
t5 t8 4
t6 t3 10
t7 t1 4
t8 t2 7
r6 t4 13
expect won
