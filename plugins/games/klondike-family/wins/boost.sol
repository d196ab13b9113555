# A win at Boost.
game: boost
seed: 1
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
deal
deal
deal
w t4
deal
deal
deal
deal
w t1
deal
w t2
t3 t2
t3 t2
t3 t2
deal
w f2
deal
deal
w f3
deal
w t3
deal
deal
deal
w t3
t4 t3 2
t4 t3
t2 t3 5
deal
deal
deal
deal
w t3
deal
w f4
deal
deal
w f3
deal
deal
w t4
deal
w f3
deal
w f2
t3 f2
deal
w t4
w t4
t1 t4 2
deal
deal
deal
deal
w t1
deal
w t3
deal
w f1
deal
deal
w t4
deal
deal
deal
w f4
w f3
t3 f4
t4 f3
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
deal
w f2
deal
deal
w f3
deal
deal
deal
deal
w f1
t3 f1
t3 f2
deal
w f4
deal
w t4
deal
deal
w f1
t3 f1
deal
deal
w f3
deal
w f2
t4 f2
t4 f3
deal
deal
w t4
deal
deal
deal
deal
deal
w f4
w f2
t1 f4
t1 f1
t3 f4
t1 f4
t1 f3
t2 f4
t3 f1
t1 f4
t3 f2
deal
w t4
deal
deal
w f1
t3 f1
t1 f1
t3 f4
w f1
w t3
w f2
w f3
t1 f4
t3 f2
t1 f1
t4 f2
w f4
w f3
t3 f3
t3 f2
t4 f3
expect won
