# A win at Forty and Eight.
game: forty-and-eight
seed: 1
t3 t5
t4 f1
t7 t8
deal
deal
t3 t4
deal
deal
deal
w f2
deal
w f3
deal
w f4
w t8
deal
w t8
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
w f3
deal
deal
w f1
t4 f1
t4 f1
t3 f1
deal
deal
deal
w t1
t2 t1
t2 t8
deal
deal
deal
deal
w f2
t1 f2
t1 f2
t1 f2
t1 t7
t1 f1
deal
w t4
deal
deal
deal
deal
w t1
w t7
deal
w f1
deal
deal
w f2
deal
w f4
deal
w f5
t5 f2
t5 f2
t7 f2
t7 f2
t7 f2
t7 f6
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
w f5
deal
deal
w t1
deal
deal
w f2
deal
w t3
t2 t3
deal
deal
deal
deal
deal
w f7
deal
deal
w f7
deal
deal
deal
w f5
t1 f5
t1 f5
t1 f5
w t1
t2 f5
t6 t2
deal
w t6
deal
deal
w f3
t8 f3
t8 f3
t8 f3
t8 f3
t8 f3
t8 f3
w t8
deal
deal
w f3
deal
deal
w f3
t1 f3
w f3
w t1
deal
w t5
deal
deal
w f8
t2 t5
w t2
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
w t2
deal
deal
w f4
w t7
deal
w f5
t4 f5
t4 f5
t4 f1
t8 t4
t3 f1
t3 f1
t3 f1
t4 f1
t8 f1
t6 t3
t8 t4
w t4
t8 t5
t6 t8
t6 f5
t6 t1
w t6
deal
w t5
deal
deal
w f6
deal
deal
w f8
deal
deal
w f8
t3 t8
w t3
deal
deal
w f4
t7 f4
t7 f4
w t7
deal
w t7
deal
deal
w f8
t3 f8
w f5
deal
w f7
w t3
w t7
w f6
w f5
deal
deal
deal
w t6
deal
w t7
deal
deal
w f7
w f7
t1 f7
t1 f7
w f7
t2 f7
t2 f7
w t1
w t7
w f8
w f7
t5 f8
t5 f8
t5 f8
t5 f8
t5 f8
t5 f7
t6 f8
t6 f8
deal
w t2
deal
w t4
deal
deal
w f6
t2 f6
t7 f6
t7 f6
t7 f6
t7 f6
t7 f6
t3 f6
t1 f6
w f6
deal
w f4
t8 f4
t8 f4
t4 f4
t4 f4
t4 f4
t5 f4
expect won
