# A win at Canfield.
game: canfield
seed: 1
t3 f4
r f1
t4 t2
deal
w t1
deal
deal
deal
w f2
deal
deal
deal
deal
deal
w f3
deal
w t4
deal
w t4
deal
w t2
deal
deal
deal
deal
w t4
t3 t4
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
w f3
deal
w f1
t4 f1
t1 t4 2
t3 t1 2
r f4
t3 t1
deal
deal
deal
deal
deal
deal
deal
deal
w t1
t4 t1 6
r f4
w t3
t4 t3
r f2
t1 f2
t2 f2
t2 f1
t1 f4
r f4
t1 f2
t3 f2
t1 f1
t2 t3
deal
deal
deal
deal
deal
deal
deal
deal
w f2
w f1
t1 t4
t1 f1
t4 t1 2
deal
deal
deal
w f4
deal
deal
deal
deal
deal
deal
w f3
w f2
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
w f2
w f2
w t4
w f3
w f1
t4 f1
deal
deal
w f3
w f1
t3 f3
t3 f4
t1 f3
t3 f3
t1 f4
t1 f3
deal
deal
deal
w f3
deal
deal
deal
deal
w f4
t1 f4
w f4
t1 f2
t1 f4
deal
w f3
deal
w f2
w f1
w f2
w f4
w f3
t1 f3
expect won
