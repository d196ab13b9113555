# A win at Stonewall.
game: stonewall
seed: 2
t3 f1
t6 f2
r2 f2
t4 t1
r3 t4
t1 t4 2
t1 f3
r8 t1
t6 t1
t6 t4
r6 t2
t6 t2
t6 t4
t6 f3
t4 t2 6
t2 t6 9
t6 t2 9
t2 t6 10
t2 t1
t3 t2
t3 t4
t2 t1 2
t2 t5
t2 t4
t3 t2
t3 f4
r13 f3
r14 f4
t6 f4
t3 f4
t5 t3 2
t5 f2
t5 f1
t4 f1
r4 f1
t4 f3
r7 f3
t4 f1
t6 f2
t1 f1
t6 f4
t6 f3
t1 f3
t2 t6
t4 t2
t4 f4
t4 f2
r15 f3
t6 f2
t6 f4
t1 f4
t5 t2
t5 f1
r11 f1
t1 f3
t5 f2
r5 f4
t3 f3
t6 f2
r16 f2
t2 f4
t3 f4
t6 f1
t1 f1
t1 f3
t6 f2
t1 f4
t2 f2
r1 f4
t6 f1
r9 f1
r10 f1
t6 f3
r12 f3
t1 t2
t1 f2
t2 f2
expect won
