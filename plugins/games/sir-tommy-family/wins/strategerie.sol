# A win at Strategerie.
game: strategerie
seed: 1
deal
w r1
deal
w r2
deal
w r3
deal
w r4
deal
w t1
deal
w t2
deal
w t3
deal
w t4
deal
w t3
deal
r3 t2
w r3
deal
w t4
deal
r4 t3
w r4
deal
w t2
deal
w t2
deal
r1 t3
w r1
deal
w t3
deal
w t1
deal
w t4
deal
w t4
deal
w f1
t2 f1
deal
w t1
deal
t2 f1
t2 f1
t3 f1
t1 f1
t1 f1
t1 f1
w t1
deal
r2 f1
w r2
deal
w f1
deal
r1 f1
w r1
deal
w t1
deal
w t1
deal
w t1
deal
w f1
deal
w t2
deal
w t3
deal
w t1
deal
w f2
t4 f2
deal
w t3
deal
w f3
deal
w f1
deal
w t1
deal
w t1
deal
r3 t1
w r3
deal
r1 t1
w r1
deal
w t1
deal
w f2
deal
w t2
deal
w f4
deal
w f2
deal
w f3
deal
t3 f2
t3 f2
w t1
deal
t3 f2
t1 f2
t1 f2
t2 f3
t1 f2
t4 f3
t4 f3
t4 f3
w t4
deal
w t2
deal
w f4
deal
w t4
deal
w f3
t3 f3
t3 f3
t1 f2
t1 f2
t2 f4
r2 f2
t2 f4
t2 f4
t1 f4
t1 f4
t1 f4
t4 f4
t4 f3
t3 f3
t1 f4
t1 f4
r3 f3
t1 f3
r1 f4
r4 f4
expect won
