# A win at Duchess.
game: duchess
seed: 1
r3 f1
r1 t3
deal
deal
r2 t3
t4 t2
r2 f2
deal
deal
deal
w t1
r3 t1
r3 f3
deal
r2 t4
t3 t4 3
r1 t3
r1 t3
deal
deal
deal
deal
w f4
deal
deal
deal
deal
w t1
w f2
deal
deal
deal
w t4
w t2
deal
deal
deal
deal
w t2
t4 t2 5
r4 t4
deal
r4 t2
w f4
deal
w f1
deal
w f3
w f4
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
t2 f3
t2 f4
w f4
w t1
deal
deal
w t3
deal
deal
r4 t3
deal
deal
w t1
deal
w f3
deal
w f2
deal
t2 f3
w f1
deal
deal
deal
deal
deal
deal
deal
w f1
w t3
deal
deal
w f3
deal
w f4
deal
w f2
t1 f2
t2 f2
t2 f3
deal
w f2
t3 f2
deal
w f1
t1 f1
deal
deal
t1 f4
t1 f3
t2 f4
t3 f3
t1 f4
t3 f4
t1 f3
t3 f3
t2 t1 4
w t2
deal
w t2
w t2
w f3
w f2
w f4
t3 f4
w f3
w f4
w t3
w f1
t4 f1
t1 t3 4
t3 f1
w f1
t3 f2
t3 f1
t2 f2
t3 f2
t2 f1
t2 f2
t3 f1
expect won
