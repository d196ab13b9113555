# A win at Octagon.
game: octagon
seed: 3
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
w f1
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
w f1
w f1
t3 f1
t3 t1
t4 t1
t3 t1
t4 t2
w t2
w f1
w t4
deal
deal
deal
w f4
deal
deal
deal
deal
w f5
deal
w t4
deal
w f3
deal
deal
w t2
deal
deal
deal
deal
deal
deal
deal
w t1
deal
deal
w f7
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
w f4
t1 f4
t1 f4
t1 f4
t1 f4
t1 f4
deal
deal
w f1
deal
deal
deal
w f2
deal
deal
w f4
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
w f8
deal
deal
w f6
deal
deal
deal
w f3
t2 f3
t2 f3
t2 f3
t2 f3
t2 f3
t2 f5
t2 f8
t3 f8
t2 f4
deal
deal
deal
deal
w f2
deal
t3 f2
deal
deal
deal
t3 f1
deal
w f6
deal
deal
deal
deal
w f2
t4 f2
t4 f2
t4 f2
t4 f2
t4 f2
t4 f4
t2 f4
deal
t3 f4
deal
t3 f8
deal
deal
deal
deal
deal
deal
w t3
deal
w f1
deal
w f5
t2 f5
t2 f5
deal
w f7
t1 f7
t2 f7
deal
w f2
deal
t2 t1
deal
deal
w f8
deal
w f7
deal
deal
deal
deal
deal
w f3
t3 f3
t3 f3
deal
w f2
deal
t2 f2
deal
w f6
w f6
deal
deal
deal
deal
w t3
t2 t3
deal
deal
w f7
t1 f7
t1 f7
t1 f5
deal
deal
deal
t1 f5
deal
w f5
deal
deal
w f1
t4 f1
deal
t1 f1
deal
t1 f8
deal
deal
t1 f1
deal
deal
deal
deal
deal
t1 f5
deal
deal
t1 f6
deal
t2 t1
deal
w f7
deal
w f8
t4 f8
deal
w f8
t3 f8
t3 f8
t3 f8
w t2
deal
w f6
t1 f6
t1 f6
deal
deal
w f5
t3 f5
t3 f5
t3 f6
t3 f7
t3 f6
t2 f7
t2 f7
t1 f6
t4 f6
expect won
