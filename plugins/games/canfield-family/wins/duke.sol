# A win at Duke.
game: duke
seed: 1
r1 t3
deal
deal
deal
deal
w f1
r2 f1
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
w f3
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f4
deal
deal
w f3
deal
deal
deal
w f3
deal
w f2
deal
deal
deal
t4 t2
r1 t4
r1 t4
deal
deal
deal
w f4
w f3
t3 f4
deal
r4 f3
w t1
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
deal
deal
deal
w f1
t3 f1
deal
w f2
deal
w f4
deal
deal
deal
deal
deal
r2 t3
deal
deal
deal
deal
w t3
t2 t3 2
r3 t2
r3 f1
deal
w t2
deal
deal
deal
deal
deal
w f2
r2 f2
t1 f2
deal
w t1
deal
deal
w f4
t1 f4
w f4
deal
deal
w f3
deal
deal
deal
deal
w t2
deal
w t2
t1 t2
r4 t1
r4 f1
t2 f1
t2 f4
t4 f1
t3 t4
t3 f4
t4 t3 2
t2 f1
w t4
t3 t4 4
w t3
w t1
t2 t1 2
w t2
t3 t2
w t3
deal
w f4
deal
w t1
deal
w f2
w f2
w f1
w t2
t4 t2 3
t4 f4
r3 f1
t3 f4
t4 f1
w t3
w f4
w f3
t2 f3
t1 f3
t2 f2
t1 f2
t2 f3
t1 f3
t2 f2
t1 f2
t1 f1
t2 f3
t2 f2
t3 f3
expect won
