# A win at Klondike Territory.
game: klondike-territory
seed: 1
r5 f1
r7 f2
r16 f3
r18 f2
r21 f2
r22 f1
t4 f3
r15 f1
t1 t7
t5 t1
t5 f4
t3 f4
r2 f1
r14 f4
r1 t1
t4 t1
r20 t1
r23 t1
t7 t1 2
t3 t7
t3 f4
t7 t4 2
r8 t3
r12 t3
t6 t3
t6 t3
t6 t1
t5 t1
t5 f4
t2 f4
t1 t6 2
t1 f4
t6 t1 3
t2 t3
t6 t2
t6 f1
r13 t7
r19 t7
f4 t7
r3 t7
t1 t7
t1 f1
t7 t1 2
t7 f4
t5 f4
r24 f1
t1 t7 3
t1 f1
t7 t1 4
t7 f4
t4 f1
t7 f1
t7 t5
t7 f2
t7 f3
r17 f3
r6 f3
t1 f2
r9 f2
t1 f3
r4 f3
t1 f2
t1 f3
t3 f3
t4 f4
t7 f4
t3 t4
t3 f1
t4 t3 2
t4 f2
t1 f2
t1 f3
t3 f2
r10 f1
t1 f2
r11 f2
t3 f3
t1 f3
t1 f2
t3 f4
t2 f4
t3 f1
t5 f3
expect won
