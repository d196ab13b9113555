# A win at Double Canfield.
game: double-canfield
seed: 1
t2 t4
deal
deal
deal
deal
deal
w f2
t2 f2
deal
deal
deal
w f3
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
w f2
w f2
deal
deal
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
w f3
t1 f3
deal
w t4
w f4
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
w f3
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
deal
deal
deal
deal
deal
w f5
deal
w f6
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
w f6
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
w f6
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
deal
deal
deal
w f3
deal
deal
deal
deal
deal
deal
deal
w f5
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
w f3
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
w f5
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
w f5
w f6
deal
deal
deal
deal
deal
deal
deal
w t2
t4 t2 3
t5 t4
t5 t1
r f3
r f1
t1 t5 2
r f1
t2 t5 5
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
w f1
t2 f1
t1 f1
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
deal
deal
deal
deal
deal
deal
deal
w f7
deal
deal
w f3
deal
deal
deal
w t4
deal
deal
deal
deal
w f2
deal
deal
deal
deal
deal
deal
deal
deal
w f2
deal
deal
deal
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
w f7
deal
deal
deal
w f3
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
w f7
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
deal
deal
deal
deal
w f8
deal
deal
deal
deal
deal
deal
deal
deal
w f8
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
w f8
t2 f7
t5 f8
w t2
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
w f7
deal
deal
deal
w f8
deal
deal
deal
w f3
deal
deal
deal
deal
deal
deal
deal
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
deal
deal
deal
w f3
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
w f7
deal
w f2
deal
deal
deal
w f7
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f7
deal
deal
deal
deal
deal
w f7
deal
w f8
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
w f7
deal
deal
deal
w t2
deal
deal
deal
deal
deal
w f2
deal
w f2
deal
deal
deal
w f3
deal
w f7
deal
deal
deal
deal
deal
deal
deal
w f7
deal
deal
deal
w f7
t5 f5
deal
deal
deal
deal
deal
deal
deal
deal
w f5
w t3
t1 f6
w t1
t2 t4 2
w t2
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
deal
w t1
deal
deal
deal
deal
w t1
w f1
w f4
t3 t2 5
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
w f1
t1 f1
deal
deal
w f1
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
w f4
t3 f4
t2 f4
t2 f6
t2 f8
t5 f4
t5 f5
deal
deal
deal
deal
deal
w f6
t5 f8
w t3
deal
deal
w t5
t4 f6
w f6
t2 f5
t4 f8
t2 t1 3
w t2
t4 t3 3
deal
deal
w t4
w f4
t5 f4
t1 f4
t1 f6
t5 f5
t2 f4
t3 f5
t1 f4
t5 f8
t3 f8
t5 f6
t1 f6
w f4
deal
w f5
t3 f5
t1 f4
t4 f8
t3 f8
w f6
w f5
expect won
