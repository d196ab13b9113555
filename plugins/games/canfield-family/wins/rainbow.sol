# A win at Rainbow.
game: rainbow
seed: 1
r t4
r f1
t3 f2
t4 t2 2
deal
deal
w t4
deal
deal
deal
deal
w t3
t2 t3 3
deal
r t4
r f2
t4 t2 3
w t4
deal
deal
deal
r t4
deal
deal
r f2
t1 f2
w f3
r f3
r f2
w t2
w t4
w t1
w t2
deal
w t3
deal
w t4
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
w f2
t1 f2
t1 f2
w f2
w t1
t4 t1 5
w t4
t3 t1
t3 f1
t3 f1
t3 t4 3
w t3
t2 t3 2
t2 f2
t2 f2
w t2
w t1
t3 t2 3
w t3
w t3
t4 t3 4
w t4
w f3
deal
deal
deal
deal
w f4
t1 f4
t1 f4
t1 f4
deal
deal
w f4
deal
deal
deal
deal
deal
w f3
w f1
t1 f3
t1 f3
t1 f3
t3 f4
t2 f3
t3 f1
t3 f1
t3 f3
t2 t3
t2 f3
t4 t2
w t4
t2 t4 2
t3 t4
t1 t4
t1 f1
w t1
w f4
t4 f4
t3 f1
t4 f4
t3 f3
t4 f4
t2 f2
t4 f1
w f1
w f4
t1 f1
t4 f3
w f3
w f2
w f4
t2 f4
expect won
