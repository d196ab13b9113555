# A win at Penta.
game: penta
seed: 15
deal
deal
deal
deal
w t2
deal
w f4
t4 f4
t3 t4
w t4
deal
deal
deal
deal
w t2
t6 t3
w t3
deal
deal
w f8
w f8
deal
w t2
deal
w f8
t4 t2
t4 t2
deal
deal
w t3
w t3
deal
deal
t1 t6
w t6
deal
w t6
deal
deal
w t3
deal
w f3
t5 f3
deal
t6 t3
w t3
w t3
deal
w t6
deal
deal
w t6
deal
deal
deal
deal
w f5
deal
w f5
deal
deal
w f1
deal
deal
deal
w f8
deal
deal
deal
w f1
deal
deal
deal
w f8
deal
w t6
deal
deal
w f4
t3 f4
t3 f4
t3 f4
t3 f4
t3 f4
t3 f8
t6 f8
t6 f8
t6 f8
t6 f8
t6 f8
deal
w f4
t3 f4
t3 f4
deal
deal
deal
w f5
deal
deal
w f8
w f8
deal
w f3
t2 f3
w f3
w f3
deal
deal
deal
deal
w f3
deal
deal
deal
w f7
w f7
deal
w f3
deal
w f2
w f2
deal
deal
w f4
deal
w f7
deal
deal
w f1
deal
w f5
deal
deal
deal
w f4
deal
w f3
deal
deal
deal
w f2
deal
w f5
deal
w f5
deal
deal
deal
deal
deal
deal
w f2
t2 f2
t2 f2
w f2
deal
deal
deal
w f1
deal
w f7
deal
w f7
deal
deal
w f6
deal
deal
w f7
deal
w f7
t2 f7
t2 f2
t2 f2
deal
deal
deal
w f5
deal
w f3
deal
deal
w f5
deal
w f5
w t6
w t6
w t6
w f3
w t1
w t5
w f3
w t5
w f5
t1 f5
w f5
w f6
w f6
w f3
t5 t4
t5 f5
w t5
w t1
w t3
w f2
w t2
w t2
w f1
t1 t2
t4 t1
w t1
w t5
w t2
w f6
w f7
w f7
w f1
w f7
w f1
w t6
w f6
w f6
t3 t4
w t4
w f6
w f2
t2 f6
t2 f1
t2 f1
t2 f1
w f1
w f6
t6 f6
t6 f6
t6 f7
t1 f7
t1 f6
t6 f6
t5 t6
t5 f2
t4 f2
t4 f1
t6 f1
expect won
