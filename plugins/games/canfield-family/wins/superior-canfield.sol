# A win at Superior Canfield.
game: superior-canfield
seed: 1
t3 f2
r t3
r f1
deal
deal
deal
deal
w f3
deal
deal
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
deal
deal
deal
w f4
deal
w f1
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
w f4
t3 f1
r t3
t4 f1
r t4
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
w f4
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
deal
deal
deal
deal
deal
deal
deal
deal
w f1
deal
deal
deal
deal
w t3
w f1
w t4
t2 f4
r t2
deal
deal
deal
deal
deal
w f4
t4 t2 3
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
deal
deal
deal
w t2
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
w t4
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
deal
w t4
deal
deal
deal
deal
deal
deal
w t3
t1 t3 2
r t1
r f2
r f4
r t4
r f2
r t2
r f3
t3 f3
t3 f2
r f2
deal
deal
deal
deal
w f3
t3 f3
t3 f2
t4 f3
t3 f3
t3 f1
t4 f2
t2 f2
t2 f4
t4 f3
t4 f1
deal
deal
deal
w f2
t4 f4
w f3
t1 f2
t2 f1
w f3
t2 f3
deal
w f4
deal
w f3
deal
deal
w f1
w f2
t2 f2
deal
w f1
deal
w f1
w f3
w f2
w f4
t2 f4
expect won
