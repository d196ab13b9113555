# A win at Seven Devils.
game: seven-devils
seed: 38
r1 f1
r5 f2
t2 f3
t6 t4
t6 t4
t1 t7
t6 t1
t6 t1
deal
deal
t3 t6
w f2
deal
deal
w t7
t2 t7
t3 t2
t3 t1
w t1
t7 t3
t7 t1
t5 t1
deal
deal
deal
deal
w t6
deal
w t3
deal
w t1
w t1
deal
deal
w t3
deal
deal
deal
w f1
deal
deal
deal
deal
w t7
deal
deal
deal
deal
w f4
deal
deal
w f5
t1 f4
t3 t1
t3 f1
w f1
t3 t7
t5 t3
deal
deal
deal
deal
deal
w f6
deal
deal
deal
deal
deal
w f7
deal
w f6
deal
w f5
t1 f7
t1 f2
deal
w f7
t1 f7
t6 f7
r6 f7
w t6
t7 t1
t7 f1
deal
deal
w t5
w t4
deal
deal
deal
w t4
deal
deal
deal
deal
w f2
w t3
deal
w t6
w f2
t3 f2
deal
deal
deal
deal
deal
w f3
deal
w f7
deal
deal
deal
w f4
r4 f7
t1 f4
r2 f4
t4 f7
w t4
t7 f4
t7 t5
t7 f6
t7 t3
t7 t6
t7 t1
t7 f3
t3 t7
t3 f4
t6 t3
t6 f3
t6 t7
t6 f1
f3 t7
t3 t7
w t3
w t3
w f7
w t3
deal
f3 t1
w t1
deal
deal
deal
w f5
w t2
deal
w t5
w t5
deal
w t3
deal
deal
deal
w f5
deal
w t4
t6 t4
t6 t4
t2 t6
t2 f7
w t2
f7 t2
t6 t2
t1 t6
t1 f3
f6 t1
t6 t1
t7 t6
t7 f3
t5 f3
t4 f3
f2 t4
f2 t5
f2 t7
t6 t7
t1 t6
t1 f6
t1 t5
f2 t5
t6 t5
t7 t6
t7 f6
t7 f5
t1 f6
t1 f5
t7 f6
t1 f6
t1 f4
t4 t7
t4 f5
t4 f6
t4 f4
t3 f4
f7 t3
f7 t2
t1 t3
t5 t1
t5 f2
f7 t3
f6 t2
f7 t2
t7 t2
t7 f7
t5 t7
f2 t7
t1 t7
t5 t1
f6 t3
t5 t3
t5 f1
t5 f7
t1 t3
t5 t1
t5 f8
t7 f8
t6 f8
t7 f2
t5 f2
t3 f2
t7 f8
t2 f2
w t5
w t6
w t7
w f4
t6 f4
w t6
w f8
t3 f8
t2 f8
t3 f2
t3 f8
t2 f2
t1 f2
w t1
w f3
w t2
w f7
w t4
w f1
w f7
w f6
w f5
t4 f5
t2 f6
t2 f8
t6 f6
t2 f2
t4 f6
r3 f5
w t6
t1 f1
w t1
w t5
w f4
w f5
w t7
t4 f7
t1 f5
w t1
w f3
t3 f3
t3 f8
t2 f8
t3 f2
t3 f7
t5 f2
t4 t5
t4 f5
t3 f2
t4 t3
t4 f6
t4 f1
t7 f6
t3 f1
t5 f1
r7 f1
t5 f7
t6 f8
t7 f8
deal
deal
w f3
w f6
w f3
t2 f3
t1 f3
expect won
