# A win at Assembly.
game: assembly
seed: 1
t1 t4
deal
w t2
deal
w t1
t3 t1
deal
deal
t4 t2
w t2
deal
w t3
t4 t3
deal
deal
w t2
t1 t2
deal
w t4
deal
w t2
deal
w t2
deal
deal
deal
w t3
deal
w t1
deal
deal
w f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
deal
w t3
w t2
w t3
t1 t3
deal
deal
deal
deal
w f1
deal
w f1
deal
deal
deal
w f1
t4 f1
deal
w t1
deal
deal
deal
w f2
t2 f2
w t2
w t2
deal
deal
w f3
w t2
deal
w t4
deal
deal
w t4
deal
deal
deal
deal
deal
w f2
t1 f2
t1 f2
deal
w f4
w t3
deal
deal
w f3
t3 f3
w f3
t2 f3
t2 f2
t2 f2
w t1
w t2
deal
w f2
t1 f2
w t1
w f3
deal
w f2
deal
deal
w f4
w f4
t3 f4
t3 f4
t3 f4
t3 f3
w f3
deal
w f3
w f3
deal
w f4
t3 f4
t3 f4
w f4
w t3
t1 t3
w t1
w f2
t2 f2
t1 f2
w f3
w f4
t3 f3
t3 f3
t4 f4
t4 f4
expect won
