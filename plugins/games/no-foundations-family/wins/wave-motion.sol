# A win at Wave Motion.
game: wave-motion
seed: 3
r1 t1
r3 t2
r3 t2
r5 t3
r1 t3
r5 t4
r6 t4
r4 t5
r5 t5
r2 t6
r2 t7
t6 t7
r2 t6
r2 t6
t7 t6 2
r2 t7
r7 t7
r2 t8
t5 t8 2
r2 t5
t1 t5
r3 t1
r7 t1
t5 t1 2
r6 t5
r7 t5
r3 t5
r3 t7
t5 t7 3
r1 t7
r1 t8
r8 t8
r6 t5
t3 t5 2
r6 t3
t6 t3 4
r4 t6
r4 t2
t3 t2 5
r8 t3
r8 t7
t1 t7 4
r8 t1
r8 t3
t8 t3 5
r8 t1
r1 t8
r1 t2
t1 t2 2
r1 t7
r7 t1
t6 t1
r7 t6
t1 t6 2
r6 t1
r6 t6
r7 t1
r5 t6
r5 t3
t6 t3 5
r5 t4
r4 t4
r4 t1
t5 t1 3
r4 t8
t2 t8 11
r3 t2
r3 t4
t1 t4 6
r4 t2
t4 t2 11
expect won
