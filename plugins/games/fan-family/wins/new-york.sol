# A win at New York.
game: new-york
seed: 1
t7 f2
deal
w r1
deal
w r2
deal
w t3
t1 f3
deal
w r3
deal
w t1
deal
w t7
t2 f3
deal
w t2
deal
w t1
deal
w r2
t6 t4
deal
w r2
deal
w t6
deal
w r3
deal
w r3
deal
r1 t3
w r1
deal
w r2
deal
t5 t7
r1 t5
w r1
deal
w r1
deal
w f2
deal
w r1
deal
w f2
deal
r3 f2
t1 f2
t5 f2
r2 t5
t2 f2
w t2
deal
w t2
deal
t7 f2
w r3
deal
w t5
deal
w t6
deal
w f4
deal
w t8
deal
w f2
deal
w r2
deal
w r2
deal
w f5
deal
w f6
deal
w r1
deal
t4 f5
t2 f5
r3 f5
r3 t5
w r2
deal
w t7
deal
w r3
deal
w t5
deal
t2 t5
w t2
deal
w r1
deal
w r2
deal
w r1
deal
w t6
deal
w t3
deal
w f1
deal
t4 f1
w t4
deal
w f3
deal
w r1
deal
t3 t5
t3 f1
w r1
deal
w f2
deal
w f3
t3 f3
deal
t1 f3
r2 t1
r2 t4
r2 t1
w r2
deal
r2 t4
r2 t4
t7 t4
t7 t6
w t7
deal
w r3
deal
w r2
deal
w f4
deal
w r2
deal
w f7
deal
w r2
deal
w r2
deal
w t3
deal
r3 t3
w r3
deal
w r1
deal
w f3
deal
w r3
deal
w t7
deal
w r2
deal
w t4
deal
w r3
deal
w r2
deal
w t2
deal
w r3
deal
w t6
deal
w f1
deal
w f6
t5 f6
r1 f6
deal
w f8
t8 f8
t8 f4
r1 t8
deal
t5 f4
t5 f5
t5 f1
r3 f1
t5 t6
t5 f1
r1 t5
r1 t7
t5 t7
r1 t5
r1 f3
r1 f1
r1 t2
r3 t2
r3 t5
w r1
deal
w r1
deal
w r3
deal
w t8
r2 t8
deal
w r1
deal
w t1
deal
r2 t1
w r2
deal
w t5
deal
w t8
deal
w r3
deal
w r3
deal
w f8
deal
w r2
deal
w r1
deal
w f5
deal
w f4
deal
t6 f5
w t1
deal
w t2
deal
r1 f5
w r1
deal
w f7
t8 f7
t8 f8
r2 f8
r2 t6
r2 f3
t7 f3
t7 f2
t1 f8
t6 f8
t5 f3
r3 t5
r1 f3
t3 f7
t3 f6
t3 f4
r3 f4
r3 f5
r3 f2
r1 f5
r1 f3
r3 t4
r3 f8
t5 f5
t7 f5
r1 f5
r1 f2
t8 f7
t8 f6
t4 f7
t4 f6
t1 f7
t6 f7
t4 f4
t2 f4
t4 f8
t4 f1
r2 t4
r2 f1
t5 f1
t7 f1
t1 f6
t6 f6
t2 f6
t6 f4
t1 f7
t4 f7
t2 f7
t4 f6
t4 f7
t2 f6
t2 f7
r2 f6
t1 f8
r2 f4
t6 f8
r2 f8
t6 f4
r2 f4
t5 f8
expect won
