# A win at Flourish.
game: flourish
seed: 3
r8 t1
r8 t2
r8 t1
r7 t2
r8 t3
r8 t4
r3 t4
r6 t4
r5 t5
r5 t2
r6 t2
r5 t2
r8 t5
r5 t3
r7 t6
r6 t6
r6 t2
r7 t4
r1 t6
t1 t2 2
r1 t6
r7 t1
r7 t2
r2 t2
r6 t7
r2 t7
t1 t7
r1 t1
r1 t4
r2 t4
r5 t4
t7 t1 3
r4 t7
r4 t2
r4 t7
r4 t7
t1 t7 4
t3 t2 2
r3 t1
r5 t1
r3 t4
r3 t1
r1 t3
r1 t7
t5 t7 2
t4 t3 8
r3 t4
t7 t4 10
r3 t5
r3 t1
r2 t1
r7 t1
t6 t1 4
r4 t3
r4 t5
r2 t6
r4 t6
t4 t6 11
r2 t5
t1 t5 10
r2 t3
r6 t3
r1 t3
expect won
