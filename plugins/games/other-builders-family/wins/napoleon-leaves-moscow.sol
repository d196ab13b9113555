# A win at Napoleon Leaves Moscow.
game: napoleon-leaves-moscow
seed: 1
t5 f1
t6 f2
t7 f3
deal
deal
w f1
t4 t7
t4 f4
t8 t7
t7 t8 3
deal
deal
w f4
deal
w t3
t4 t3
w t4
deal
deal
deal
deal
w f4
t3 f4
t3 f4
t3 f4
w f4
t3 t5
deal
w t5
deal
w f3
deal
w f5
r16 f5
r15 t4
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t4
deal
deal
w t8
deal
deal
w f6
deal
w t7
deal
w f2
deal
deal
t2 f2
t2 f1
r14 f1
deal
w f5
deal
deal
deal
w t2
deal
deal
deal
deal
deal
deal
deal
w f7
deal
w f5
deal
deal
deal
deal
w t7
deal
w f5
deal
deal
deal
deal
deal
deal
w f2
t8 f2
t8 f2
t8 f2
t8 f2
t8 f2
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f2
deal
deal
deal
deal
w f2
deal
deal
t1 f2
t1 f1
t5 f1
t5 f1
t5 f1
t7 f1
t7 f1
t7 f1
t7 f8
deal
deal
deal
deal
deal
deal
deal
w f1
deal
deal
w f8
deal
deal
deal
w t8
t5 t8
t5 f2
t5 f1
t8 t5 3
deal
deal
w t5
t6 t5
t6 t1
t4 t6 4
r13 t4
r11 f7
t3 f7
t4 t5 2
w t4
t8 t4
t5 t8
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
f1 t5
f1 t5
f1 t4
t1 t4 2
t1 t8
t1 f5
t6 f5
r12 f5
r10 f3
r9 f6
t2 f6
t2 f6
r8 f6
deal
w f6
r7 t7
r5 f1
t5 f1
f2 t1
f2 t1
f2 t1
r6 t1
t5 f1
r4 t5
r3 f8
w f8
deal
w f8
w t1
t8 t2 3
r2 t8
r1 f8
w t8
w f7
t3 f7
t2 f7
t2 f7
t2 f7
t2 f7
t2 f8
t6 f8
t6 f5
t6 t8 2
t6 f6
t8 f5
t8 f5
w f5
w f8
w f3
w f8
w f8
t7 f3
t7 f3
t8 f8
t8 f5
deal
w f8
deal
deal
w t4
deal
deal
w f6
t1 f6
t1 f6
t1 f2
w t5
w f2
deal
deal
w f6
t1 f6
w f2
t1 f6
deal
w f7
t3 f7
t5 f7
t5 f7
deal
w f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
expect won
