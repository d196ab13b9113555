# A win at Deuces and Queens.
game: deuces-and-queens
seed: 1
r1 t2
deal
deal
deal
w t3
w t3
deal
w t2
t1 t2
t1 t2
t1 f1
t1 f1
r1 t1
r2 t1
r2 t1
deal
deal
deal
deal
r1 t2
r2 t2
r2 f5
r2 t4
w t2
r2 t2
r2 t1
r2 f5
r2 f1
r2 t1
r2 f5
r1 f5
r1 f5
r2 t2
r2 f5
t2 f5
deal
w f2
r1 f2
w f2
deal
deal
w f3
r3 f3
r3 t2
deal
deal
w t1
r3 t1
deal
w f5
f1 f5
r3 f5
r3 t4
w t4
deal
deal
w f2
t2 f2
t2 f2
w t2
deal
deal
deal
deal
w f5
r3 f5
deal
deal
w t3
r1 t3
r1 f1
r3 f1
r1 t4
r3 t4
deal
w f3
deal
deal
w f6
r1 f6
r1 f3
r1 f2
r1 f5
w f2
deal
deal
deal
w f7
t3 f7
t3 f6
t2 f6
t2 f6
t2 f6
t2 f6
w t2
r3 t2
r3 f8
deal
r3 t1
w t1
t3 f8
r3 t3
r3 f1
deal
w f4
f3 f6
w f6
t2 f6
f4 f6
w f6
deal
deal
deal
f7 t1
w t1
deal
w f6
deal
w f8
t4 f8
deal
w f1
deal
deal
w f3
w f3
deal
w t2
w t2
w t4
deal
deal
deal
w f4
w t3
t4 t3
t4 t3
t4 t3
t4 f1
t3 f1
t3 t4
t3 t4
t3 t4
t3 t4
t3 f1
t3 f7
w t3
f1 f7
t4 f7
t4 f1
deal
deal
w f4
t2 f4
t2 f4
deal
w f7
f5 t3
w t3
w f4
w t2
w f3
w f1
w f4
deal
w f1
w f3
w f5
t4 f3
t4 f2
f7 f4
t4 f4
t4 f7
deal
w f8
deal
w f3
deal
w f1
deal
w f2
t3 f2
t3 f2
t3 f1
t1 t3
t1 f3
t3 f3
t3 f3
t3 f4
t3 f4
t1 f4
t1 f4
t1 f2
t1 t4
t1 f3
t1 t3
deal
t1 f4
deal
w f7
f1 t3
t1 t3
t1 t3
t2 t4
t2 t4
t2 t4
t2 f7
t4 f7
t4 f7
t4 f7
t4 f7
t3 f7
t3 f7
w t4
t2 t4
t2 t4
t2 f8
t4 f8
t4 f8
t4 f8
t4 f8
t1 f8
t3 f8
t3 f8
t3 f1
expect won
