# A win at Northwest Territory.
game: northwest-territory
seed: 1
t6 t1
r8 f1
t3 t1
t5 t3
r9 t1
r6 t1
r14 t1
t2 t3
r2 t5
r3 t4
t3 t4 3
r7 t3
r10 t3
t3 t7 3
t8 t3
t8 f2
t7 f2
t8 f3
r13 f2
t1 f3
t7 f3
t8 f3
r4 t3
t8 t3
t1 t6 5
t4 t1 5
t8 t4
r12 t8
r15 t8
t6 t8 6
t6 t3
t6 f1
t6 t7
t6 f3
t5 t6 2
t8 t6 9
t7 t8 3
t2 t3
t5 f2
t4 f3
r16 f3
t5 t2
t7 t5
t7 t2
r1 t5
t8 f1
t5 t1 3
r5 t7
r11 t7
t4 t7
t6 t4 2
t6 f2
t4 t6 3
t1 f2
t7 f2
t8 t1 3
t4 f2
t6 t7 5
t6 f3
t1 t3 5
t1 f3
t6 f2
t7 t6 7
t7 f3
t7 f4
t7 f4
t6 f4
t3 f4
t6 f1
t3 f1
t6 f4
t3 f4
t6 f1
t3 f1
t6 f4
t3 f4
t6 f1
t3 f1
t3 f2
t6 f4
t1 f4
t3 f3
t6 f1
t1 f1
t2 f1
t6 f2
t1 f2
t6 f3
t6 f2
t7 f4
t1 f1
t3 f4
t2 f4
t3 f3
expect won
