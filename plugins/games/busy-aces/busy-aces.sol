# A win at Busy Aces.
game: busy-aces
options: spaces=waste
seed: 1
deal
deal
deal
w f1
t4 t10
w t4
deal
deal
deal
deal
t11 t9
deal
w t9
w t9
w t11
t12 t4
w t12
deal
deal
w t12
deal
t1 t2
w t1
deal
deal
w t7
deal
deal
deal
w f2
deal
w t12
w t12
deal
deal
deal
deal
deal
w t11
deal
deal
deal
w f3
deal
w f4
deal
w f5
deal
w t6
deal
deal
deal
deal
deal
deal
deal
deal
w t6
deal
w f4
t11 f4
t11 f4
w t11
t6 f4
t6 f4
t6 f4
w t6
deal
deal
w f2
t9 f2
t9 f2
t9 f2
t9 f2
deal
w t9
deal
w f2
t8 f2
deal
w t7
w t7
w t8
deal
deal
w f1
deal
deal
w f3
t7 f3
t7 f3
t7 f3
t7 f3
w t7
t12 f3
t12 f3
t12 f3
t12 f3
w t12
t1 f3
w t1
w f1
deal
w t4
deal
t9 t4
w t9
deal
deal
deal
w t2
deal
w t10
deal
deal
deal
w f5
deal
w f6
deal
w t7
deal
w t11
deal
w t7
t12 t7
w t12
deal
deal
deal
deal
w f3
t5 f3
w t5
deal
deal
w f6
deal
w t6
deal
w f1
t2 f1
t2 f1
t2 f1
w t2
t4 f1
t4 f1
t4 f1
t4 f1
w t4
w f1
w t4
deal
w t1
t9 t4
w t9
t3 t1
w t3
w f1
deal
deal
w t1
deal
w t7
deal
deal
deal
deal
w f7
deal
deal
w f7
w t8
t9 t8
w t9
deal
deal
deal
w f6
deal
w t8
deal
deal
w f7
t5 f7
w t5
deal
w f4
t6 f4
t6 f4
w t6
deal
deal
deal
w f4
t6 f4
w f4
w t6
deal
deal
deal
w f8
t4 f8
t4 f8
t4 f8
t3 f8
deal
w f6
t9 f6
w t3
w t4
w t9
w f7
w f7
deal
w t8
t6 t3
w t6
w f6
w f7
w f8
t7 f6
t7 f6
t7 f6
t7 f6
t7 f6
t2 f6
t9 f6
t10 f8
t10 f8
t10 f2
w t2
w t3
w f7
w f8
w f5
t1 f2
t3 f7
t3 f7
t3 f7
t2 f7
t4 f8
t1 f2
t11 f5
t11 f5
t12 f5
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
w t2
w f8
w f5
w f7
t1 f2
t5 f8
t1 f2
t2 f8
t6 f5
expect won
