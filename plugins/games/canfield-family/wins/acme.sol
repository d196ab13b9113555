# A win at Acme.
game: acme
seed: 5
r t2
r f2
deal
w t1
deal
deal
w t3
deal
w t1
deal
deal
deal
deal
w f4
t3 f4
t3 f4
r t3
r f1
deal
deal
w t4
deal
deal
deal
w f4
t1 f4
t1 f4
t1 f4
deal
deal
deal
w f3
w f3
deal
deal
deal
deal
deal
deal
deal
w f3
w f3
r f3
r f3
t4 f3
t4 f3
r f4
t1 f4
deal
deal
w f2
deal
deal
deal
deal
w f1
deal
w f4
t2 f4
t2 f4
t1 t2
deal
deal
deal
deal
deal
w t3
deal
w f3
t4 f3
deal
deal
w t4
deal
deal
deal
w f2
t2 f2
t2 f2
w t2
w t2
deal
deal
deal
w f2
deal
w f1
deal
w f1
t1 f1
w f1
t3 f1
t3 f1
t3 f1
w t1
w f2
w t3
w f2
t4 f2
deal
w f2
t2 f2
t2 f2
deal
deal
w f3
w f3
deal
w f1
t1 f1
t3 f1
expect won
