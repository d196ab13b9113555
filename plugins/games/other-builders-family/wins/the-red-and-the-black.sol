# A win at The Red and the Black.
game: the-red-and-the-black
seed: 1
t2 t4
r3 t4
deal
deal
deal
w t1
deal
w t3
w t3
deal
w t2
deal
deal
w t2
w t2
deal
w t2
deal
w t1
deal
w t1
deal
deal
deal
deal
w r3
deal
deal
deal
deal
deal
deal
deal
w t3
deal
w t2
r4 t2
w r4
r2 t2
w r2
w t3
deal
deal
deal
w t2
deal
deal
deal
w t3
deal
deal
deal
deal
deal
deal
w t3
deal
w t4
deal
w f1
deal
deal
w f2
t1 f1
t1 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
r3 t3
w r3
w t3
r4 t3
w r4
deal
w t3
deal
w t3
deal
w t4
deal
deal
w f4
deal
deal
w f3
deal
deal
w f6
deal
deal
deal
w t2
deal
deal
w f4
deal
deal
deal
deal
deal
deal
w f1
deal
deal
w f4
w t2
t1 f4
t1 f4
w t1
t3 f4
t3 f4
t3 f4
t3 f4
t3 f4
r2 t1
w r2
r1 t3
w r1
w f7
t3 f1
r4 t3
w r4
r1 t3
w r1
w t3
deal
deal
w f4
deal
w f5
deal
deal
deal
deal
w f4
deal
deal
w t1
r4 t1
w r4
deal
deal
w t1
r2 t1
w r2
deal
deal
deal
w f8
deal
deal
deal
w f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
r3 t2
w r3
t2 f5
r2 t2
deal
w r2
deal
deal
w f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
deal
w t3
r1 t3
t2 t3
f2 t4
w t4
w f2
f3 t2
f3 t2
f3 t2
f3 t2
t1 t2
t1 f3
t1 f3
t1 f3
t1 f3
t1 f3
w f3
w t1
w r1
w f5
deal
deal
deal
w f3
t4 f3
w f3
r1 t4
w r1
deal
deal
w t4
w t4
w t4
r2 t4
w r2
w f5
t3 f5
t3 f5
t3 f5
t3 f5
t3 f5
t3 f5
r3 t3
w r3
t3 f5
w t3
r4 t3
w r4
w f5
w f6
r3 t3
w r3
t2 f6
t2 f6
t2 f6
t2 f6
t4 f6
t2 t3
w t2
w t3
w f7
t4 f6
t4 f6
t4 f6
t4 f6
t4 f6
w t4
w f8
deal
w f8
w f8
t2 f8
w t2
t4 t2
w t4
w t2
w f7
t1 f7
r1 t2
w f7
t3 f7
t3 f7
r4 t4
t3 f7
t3 f7
t3 f7
r2 t1
t1 f7
r3 t1
t1 f7
deal
w f8
t4 f8
t4 f8
t2 f8
t2 f8
t2 f8
t2 f8
expect won
