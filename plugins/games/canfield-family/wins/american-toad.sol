# A win at American Toad.
game: american-toad
seed: 4
t5 f8
t5 f7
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
w f8
deal
w t5
t2 t5
deal
deal
w t2
deal
deal
w t4
deal
deal
deal
deal
deal
w f2
deal
w t4
t2 t4 2
r f3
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
w t8
deal
deal
deal
deal
deal
deal
w f4
deal
w t3
deal
w t3
t1 t3
t2 t1
deal
w f3
deal
w f5
deal
w f8
t3 f8
t3 f8
t3 f8
t3 f8
deal
w t5
deal
w t3
deal
deal
deal
deal
deal
w t8
deal
w t5
t2 t5
deal
deal
w t7
t2 t7
r f5
t1 f5
t1 f5
t1 f5
r f8
t7 f8
t7 f8
t7 f8
t7 t8
r f8
t6 t2
deal
w f2
deal
deal
w t2
deal
w t2
deal
w f6
deal
deal
w t4
deal
deal
deal
w f1
deal
w f7
deal
deal
deal
w t3
deal
w f3
deal
w t5
t2 t5 4
deal
deal
w f1
t8 f1
t8 f1
t8 f1
t8 f1
deal
w t1
deal
w f5
t4 f5
t4 f5
t4 f5
t4 f5
t4 f5
t4 f5
deal
deal
w f1
t3 f1
t2 f1
deal
deal
deal
w t1
deal
deal
deal
deal
w t3
deal
w f3
t6 f3
deal
deal
deal
deal
deal
w f8
deal
w f6
t5 f6
t5 f6
t5 f6
t5 f6
t5 f6
t5 f6
t5 f6
t5 f6
t5 f6
t5 f6
t5 f6
deal
w t8
deal
deal
deal
deal
w f5
deal
deal
w f7
deal
deal
w t3
deal
w t7
deal
deal
w f4
deal
w t3
deal
w t8
deal
w f2
t7 f2
t7 f2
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
w f3
deal
deal
w f1
deal
w t1
w t2
w t7
w t1
w t4
w t6
t4 t6
w t5
t7 t5
w t7
w t6
t1 t6 5
w t4
t8 t4 3
w t7
t4 t7 4
w t1
w t8
w t8
w t5
w t3
t8 t3 2
w t8
w f7
t3 f7
t3 f7
t3 f7
t3 f7
t3 f7
t3 f7
t3 f7
t3 f7
t3 f7
t5 t8 3
w t6
w f2
t2 t6
w t1
w f3
w f2
w f4
t8 f2
t8 f2
t8 f2
t8 f2
t7 f3
t7 f3
t7 f3
t7 f3
t7 f3
t7 f3
t6 f4
t6 f4
t6 f4
t6 f4
t6 f4
t6 f4
t6 f4
t6 f4
t6 f4
t6 f4
t1 f2
t1 f2
expect won
