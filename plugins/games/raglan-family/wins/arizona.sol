# A win at Arizona.
game: arizona
seed: 1
r8 f1
t3 f2
r14 f2
t5 f3
r10 f3
t4 t1
t2 t4
t1 t4 2
t1 t2
t1 f1
t2 t5 2
t2 f4
r7 f2
r13 f3
t1 f1
t2 f4
r6 f4
r9 f1
t4 f1
t4 f1
t4 f1
r16 t4
t2 t4
t4 t2 3
t3 t1
t2 t1 4
t6 t2
t6 f2
r2 t2
t1 t2 6
t3 t1
t6 t3
t6 f3
r4 t4
t3 t4 2
t3 t4
t3 f4
t4 t3 5
t4 f3
r1 f3
r11 t3
t1 t3 2
t6 t1
t6 f2
t3 f2
t5 t6 4
t5 f3
t5 f4
t2 f4
t2 f2
t2 f2
t3 f4
t3 f1
t2 f1
t3 f2
t5 f4
r5 f4
t4 t5
t4 f3
r12 f1
r15 f3
t2 f4
t2 f4
t3 f3
t3 f3
t5 f1
t6 f2
r3 f3
t3 f4
t6 f2
t1 f4
t2 f2
t2 f2
t6 f1
t3 f1
t6 f3
expect won
