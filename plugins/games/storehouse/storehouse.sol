# A win at Storehouse.
game: storehouse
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
t3 f2
r t4
deal
w f4
deal
deal
deal
w t2
deal
deal
w f3
t3 f3
t3 f3
r f1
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
w f4
deal
deal
w t2
w t2
deal
deal
w t2
deal
deal
deal
w f3
t4 f3
t4 f3
r f2
deal
deal
deal
w t4
deal
deal
deal
w f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
deal
w f1
t2 f1
r f2
t1 f2
r f4
r f2
t1 t4
deal
w f3
t3 f3
t3 f3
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
w t4
deal
w t2
deal
w f1
deal
deal
deal
deal
deal
w f3
deal
w f2
t4 f2
t4 f2
t4 f2
t4 f2
deal
deal
w f4
t2 f4
t2 f4
w t4
w t1
w t3
t1 t3
w t1
w t2
t3 t2 2
w t2
w f4
w f3
t1 f3
w f1
t4 f1
w f2
t2 f4
t2 f4
t2 f4
t2 f4
expect won
