# A win at Voracious.
game: voracious
seed: 1
t1 t2
t4 t10
t11 t9
t11 f1
t11 t5
t12 t4
deal
deal
w t9
w t9
deal
deal
deal
w t5
t11 t5
t11 t5
deal
deal
deal
deal
deal
w f2
deal
w t5
w t5
deal
t7 t5
deal
t8 t7
t6 t8
w t5
deal
deal
w t1
deal
w t12
deal
deal
deal
w f3
deal
w f4
deal
w f5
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
deal
w f4
t12 f4
t12 f4
t12 f4
t8 f4
t8 f4
t8 f4
deal
deal
w f2
t9 f2
t9 f2
t9 f2
t9 f2
deal
deal
w f2
t7 f2
t7 f2
deal
w t5
t6 t5
deal
deal
w f1
deal
deal
w f3
t5 f3
t5 f3
t5 f3
t5 f3
t5 f3
t5 f3
t5 f3
t5 f3
t6 f3
deal
w t4
deal
deal
t7 t4
deal
deal
w t2
deal
w t10
deal
deal
deal
w f5
t9 f5
deal
w f6
deal
w t6
deal
w f5
t12 f5
t9 f5
w t12
deal
w t6
w t6
deal
deal
w t7
deal
deal
w f3
deal
deal
w f6
deal
w f4
t8 f4
deal
w t2
deal
deal
w f3
deal
w f2
t3 f2
t3 f2
deal
w t4
deal
deal
deal
deal
w f7
deal
w t5
t9 t5
deal
w f7
deal
deal
deal
w f1
t2 f1
t9 f1
deal
w t5
deal
deal
w f7
t3 f7
t11 t3
w f7
w f7
w t11
w f2
w f6
deal
deal
deal
deal
w f4
t9 f4
t9 f4
deal
deal
w t1
w t3
t9 t1
deal
w f8
t12 f8
t12 f8
w f1
w f7
t9 f7
w f7
t8 t12
t9 t10
t9 f6
t2 f6
t9 f5
t2 f6
t4 f1
t2 f6
t1 f7
t1 f7
t1 f7
t4 f1
t6 f6
t4 f1
t4 f1
t5 f5
t5 f5
t5 f5
t5 f5
t5 f5
t6 f6
t7 f8
t7 f8
t10 f8
t10 f8
t6 f6
t10 f8
t10 f8
t5 f5
t1 f7
t3 f8
t4 f1
t6 f6
t3 f8
t3 f8
t8 f8
t11 f1
t12 f6
t11 f1
t12 f6
expect won
