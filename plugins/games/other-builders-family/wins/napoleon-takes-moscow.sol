# A win at Napoleon Takes Moscow.
game: napoleon-takes-moscow
seed: 2
t7 f1
r16 t6
deal
deal
deal
w f2
deal
w t4
t3 t6
deal
w t3
deal
deal
w f2
deal
w t5
deal
deal
deal
deal
w f1
deal
w f3
deal
deal
w t8
r14 t8
deal
w f2
deal
deal
deal
w t6
deal
deal
w f2
deal
deal
deal
deal
deal
w t7
deal
deal
deal
w t2
deal
deal
w t1
deal
w t7
deal
w t4
deal
deal
w f2
deal
w f4
deal
w t6
deal
deal
w f3
deal
deal
deal
w f1
deal
deal
w f1
t6 f1
t6 f1
t6 f1
deal
deal
t1 t6
t1 f1
t1 t7
r15 t1
r13 t7
deal
deal
deal
w f1
r12 f1
deal
w t1
deal
w f3
r11 f3
t3 f3
t3 f3
t3 f5
t3 f2
deal
w f1
t5 f1
t5 f1
deal
deal
w t4
deal
w t3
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
w t3
deal
deal
deal
deal
w t3
r10 t3
r8 f5
r9 f6
t8 f6
t8 f6
t8 f6
t1 f6
t1 f6
t1 f6
t5 f6
r7 t5
deal
w f3
w f3
r6 f3
t1 f3
deal
deal
w f2
t2 f2
t2 f2
t2 f6
t2 f7
t2 f8
t4 f6
t4 f6
t4 f6
t3 f2
t3 f2
t5 f2
t5 f2
t5 f4
t4 t1
deal
f1 t5
f6 t1
f6 t1
w t1
f1 t5
f1 t5
f1 t5
f1 t5
f1 t5
f1 t5
r5 t5
t6 f1
t6 f1
t6 f1
t6 t2
t6 f7
t7 f7
t7 f7
t7 f7
t7 f7
t7 f7
t6 t2
deal
deal
w f3
r4 f3
r2 f1
deal
w t1
deal
w f6
deal
deal
w t4
deal
deal
w f3
deal
deal
w f6
t7 f6
w t6
deal
deal
deal
deal
w f7
t1 f7
t1 f7
t1 f7
t1 f7
t1 f7
f3 t1
f3 t1
f3 t1
f3 t1
f3 t1
f3 t1
f3 t1
f3 t4
f3 t4
t8 t4
t8 t1
t8 f4
t4 f4
t4 f3
t4 f3
t4 f3
t4 f3
deal
w t7
deal
w f5
t4 f5
t4 f1
t2 f1
t2 f1
deal
deal
w f4
t1 f4
t1 f4
t1 f4
w f3
t1 f4
t1 f3
t1 f3
t1 f3
t1 f3
deal
deal
w f5
t5 f5
t5 f5
t5 f5
t5 f5
t5 f5
t5 f5
t5 f5
t5 f5
deal
w f8
deal
w f8
t7 f8
t7 f8
deal
w f8
r3 f8
deal
deal
deal
w f8
deal
w f4
w f4
w f4
t6 f4
deal
w f8
w f8
r1 f8
t3 f8
t3 f8
expect won
