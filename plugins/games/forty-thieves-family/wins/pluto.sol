# A win at Pluto.
game: pluto
seed: 1
t1 t2
w t1
t4 t10
deal
w t4
t11 t9
t12 t4
deal
w t11
deal
w t5
deal
w t12
deal
deal
deal
w t9
w t9
deal
deal
deal
w t5
t12 t5
w t5
deal
deal
w t7
deal
deal
w t12
deal
deal
w t5
t12 t5
t7 t12
t7 t5
w t7
t12 t5
deal
w t12
t8 t12
deal
deal
w t8
w t8
t6 t8
w t6
w t7
deal
w t1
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
deal
deal
w t8
deal
w f1
deal
deal
w f2
deal
t9 f2
deal
w t10
t9 f2
t9 f2
t9 f2
w t9
t10 f2
t10 f2
t10 f2
w t10
deal
w t5
t6 t5
t2 t6
t2 t9
w t2
t6 t9
w t6
deal
deal
w f3
deal
deal
w f4
t10 f4
w t10
deal
w t4
w t4
deal
w f5
deal
deal
deal
w t9
deal
w t12
deal
w f5
deal
deal
w f6
t5 f6
t5 f4
t5 f4
w f4
t2 t5
w t2
deal
deal
w t10
deal
w f6
t5 f6
t5 f6
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
w t5
deal
w t10
deal
deal
w f5
deal
w t8
deal
deal
deal
w f7
deal
w t6
deal
w t9
deal
w t7
t3 t7
w t3
deal
deal
w f2
t7 f2
t7 f2
t7 f2
t7 f2
w t7
w t7
deal
w t4
deal
deal
deal
deal
deal
deal
deal
w t5
w f8
t3 t5
w t3
t2 t3
w t2
deal
deal
w f3
t9 f3
t9 f3
t9 f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
w t4
t5 f3
t5 f3
t5 f3
w t5
deal
w t3
deal
deal
w f1
t8 f1
t8 f1
t8 f1
t8 f1
t8 f1
t8 f1
w t8
deal
w t6
deal
w f1
deal
w t2
t4 t2
w t4
deal
w f1
t1 f1
t1 f1
w t1
t4 t1
w t4
w f5
w t7
deal
deal
w t2
deal
deal
w t5
deal
w f6
t3 f6
t3 f6
t3 f6
w t3
t7 f6
t7 f6
t7 f6
w t7
w t3
w f7
w t11
w t9
w f4
w f1
w f6
w t6
w f5
w f8
w t8
w f8
t1 f8
t1 f8
t5 f7
t12 f5
t6 f8
t5 f7
t9 f7
t6 f8
t6 f8
t9 f7
t6 f8
t2 f8
t2 f8
t9 f7
t2 f8
t2 f8
t10 f7
t10 f7
t12 f5
t10 f7
t12 f5
t7 f5
t4 f7
t8 f5
t8 f5
t3 f5
t3 f5
t11 f7
t11 f7
expect won
