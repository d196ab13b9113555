# A win at Chameleon.
game: chameleon
seed: 10
t3 t1
deal
deal
w t1
deal
deal
deal
w t1
r t1
deal
deal
deal
deal
deal
w t3
t2 t3
deal
deal
deal
w t2
w t2
t1 t2 5
r t2
t3 t2 3
deal
deal
deal
w f4
t2 f4
deal
w t2
deal
w t3
deal
deal
deal
deal
w t1
r t1
deal
w t3
deal
w f3
r f3
r f4
deal
w t1
t3 t1 3
r t3
w t3
deal
w t3
deal
deal
deal
w t3
deal
deal
w f3
t1 f3
deal
deal
w f1
deal
w t2
t2 t3 5
t2 t3 8
t1 t2 6
deal
w f3
deal
w t3
w t1
t3 t1 19
w t3
t1 t3 20
w t1
t3 t1 21
w t1
w t3
w t3
w f3
t1 t3 16
t1 f3
t1 f3
t3 t1 18
w t3
w f1
t1 t2
t1 t2 12
t1 f1
t1 f1
t2 t1 14
t2 f1
t1 t2 2
t1 f1
t1 t3 5
t1 t3 8
t1 f1
t2 t1 4
t2 f3
t3 t2 10
t3 f3
t2 t3 11
t2 f3
t3 t2
t3 f2
t3 f2
t3 f2
t3 f2
t3 f2
t1 t3
t1 f2
t3 t1 2
t3 f2
t3 f2
t1 t3 4
t1 f1
t3 t1 5
t3 f1
w f1
w f2
w t3
w f1
w f3
w f4
t1 f4
t1 f4
t1 f4
t1 f4
t1 f4
t3 f4
t3 f4
t3 f4
t3 f3
t2 f4
t1 f2
t1 f2
t1 f2
t1 f1
w f2
expect won
