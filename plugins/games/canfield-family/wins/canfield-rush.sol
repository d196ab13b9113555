# A win at Canfield Rush.
game: canfield-rush
seed: 1
t3 f2
r f1
t4 t2
deal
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
w t4
deal
deal
deal
deal
deal
deal
w f1
t3 f1
deal
deal
w t4
t2 f1
deal
deal
w f3
w t3
deal
w t4
t1 t4 2
r t3
r f2
t3 t1 3
deal
deal
w f1
deal
deal
deal
deal
deal
deal
deal
w t3
r t3
r f2
deal
deal
deal
deal
w t1
r t1
deal
w f4
r f4
r t2
t4 f4
deal
w t4
deal
w t2
deal
deal
w f3
t4 f3
t4 f2
t2 f3
t2 f2
t4 f3
t2 f3
t4 t2
t4 t1
t2 t1
t3 t2
t3 f1
t4 f1
w t4
w t1
w t3
t2 t3
deal
w t2
deal
w t2
deal
deal
w f1
deal
w t2
t3 t2 3
deal
deal
w t3
deal
w t3
t4 t3
w t4
deal
w f3
deal
deal
w t4
t2 t4 6
w t2
deal
w f4
t1 f4
t1 f2
t4 f4
t4 f2
t4 f3
t1 f4
t1 f2
t1 f3
w t1
w f4
w f1
w f3
t4 f2
t1 f4
t4 f4
t1 f2
w f2
t1 f3
t1 f2
t4 f1
t3 f4
w f3
t4 f4
t4 f2
t3 f1
t3 f4
t2 f1
t1 f3
expect won
