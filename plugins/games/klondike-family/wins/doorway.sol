# A win at Doorway.
game: doorway
seed: 2
t3 t4
t2 t4
deal
deal
w t2
t1 t2
deal
deal
w f1
deal
w t5
deal
deal
deal
w t3
deal
w t1
deal
deal
w t3
deal
w t3
w t1
deal
deal
w t2
t3 t2
w t2
deal
w t2
deal
deal
w t5
w t5
w t5
w t2
w t3
w t5
deal
w t4
deal
deal
w f2
t5 f2
deal
deal
deal
deal
deal
w t3
t1 t2
deal
w t1
deal
deal
w f3
t4 f3
t4 f3
t5 t4
deal
w t1
t5 t1
t5 t2
t4 t1
t4 t2
t4 t5
w t4
w t2
w t3
deal
deal
w f4
deal
deal
w f4
t2 f4
deal
t2 t5
w t3
deal
w f3
t2 f3
deal
deal
w t4
w t4
deal
w t2
deal
deal
deal
deal
w t4
deal
t1 t5
deal
w f2
t1 f2
t2 f2
t2 t3
t1 t3
t1 f2
t1 f2
t2 t4
deal
w f1
t5 f1
t5 f1
t3 f1
t3 t4
t5 t1
t5 f1
t3 f1
w r1
t5 t3
w t5
t2 f1
t4 t3
t1 t3
t4 t1
t4 t2
t1 t2
t4 f1
w t5
t4 t1
t4 t5
w t5
deal
f1 t1
w t1
t2 t1
w t4
deal
w t5
t2 t5
t1 t5
t1 f2
t1 f1
t2 t1
t2 f1
w f1
w f3
w r2
w f4
t3 f4
t5 f3
t3 f4
t5 f3
t3 f4
t3 f4
t5 f4
t3 f2
t3 f2
t1 f3
t2 f2
t5 f3
t5 f3
t1 f4
r2 f2
t5 f3
t3 f4
t2 f4
t2 f4
t5 f3
t3 f1
t4 f1
r1 f2
expect won
