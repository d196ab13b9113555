# A win at Falling Star.
game: falling-star
seed: 1
w f2
t2 t4
t6 t8
w t1
deal
t7 t4
deal
deal
t9 t8
deal
w f3
deal
deal
w f4
deal
w t5
t2 t5
t7 t2
deal
deal
deal
w t9
w t9
deal
deal
deal
deal
w t2
deal
deal
w t7
deal
deal
deal
deal
w f1
t5 f1
t5 f1
deal
t5 f1
deal
w t4
deal
deal
t5 t2
w t5
deal
deal
deal
deal
w t4
deal
deal
deal
deal
deal
w f5
deal
deal
deal
w f6
deal
w t8
deal
deal
deal
deal
deal
w f1
w f1
deal
w f2
t3 f2
deal
w t8
deal
w f7
deal
w f2
t6 f2
deal
deal
w t1
t6 t1
deal
w t7
deal
deal
w t1
deal
w f8
deal
w t2
deal
deal
deal
w f4
deal
deal
deal
w t3
deal
w t9
deal
w f2
deal
w f5
deal
deal
deal
deal
w f1
t4 f1
t4 f1
t4 f1
t4 f1
t4 f1
deal
deal
deal
w t8
deal
deal
w f3
r f3
t4 f3
t6 t9
deal
deal
w f4
t7 f4
t7 f4
t7 f4
t5 f4
t5 f4
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
deal
w f7
deal
w f5
t6 f5
t2 f5
w t5
w f3
w t7
deal
w f5
t6 f5
w t4
t2 t4
w f2
t2 t4
w f7
t8 f2
r f2
r f5
r f5
r f8
r f7
r f3
r f8
r f7
t7 f8
t7 f8
t2 f3
w t2
r f6
t3 f2
t3 f2
t5 f2
t5 f2
w f6
t6 f6
w f3
r f5
w f5
w f7
t7 f7
w f8
t6 f6
t1 f8
t1 f7
t8 f3
t1 f7
t4 f7
t4 f7
t8 f3
t4 f5
t8 f3
t2 f7
t8 f3
t3 f5
t3 f8
t7 f6
t3 f8
t5 f6
t6 f6
t9 f6
t9 f6
t9 f6
t8 f3
t1 f8
t1 f8
t4 f7
t9 f6
t7 f8
t9 f6
t2 f8
expect won
