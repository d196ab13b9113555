# A win at Limited.
game: limited
seed: 1
t3 t5
t3 f1
t4 f2
deal
w f3
deal
w f4
deal
w f5
deal
w t12
deal
t7 t8
deal
deal
deal
deal
w t4
deal
deal
deal
w t12
deal
w f4
t10 f4
deal
deal
w f2
t7 f2
t7 t5
t6 t7
t6 f4
t12 f4
t12 f4
t12 f4
t8 f4
t8 f4
t8 f2
t1 t5
t9 t1
t8 t7
t9 t8
deal
deal
w t7
t11 t7
deal
w t5
deal
deal
w f1
deal
deal
w f3
t2 f3
t5 f3
t5 f3
t5 f3
t5 f3
t5 f3
t10 f3
t5 f3
t11 f3
t11 f2
w t11
t7 f2
t7 f2
t7 f2
t7 f2
t12 t7
deal
w t12
w t12
deal
deal
w t9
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
w t11
deal
deal
w t11
deal
deal
w t9
deal
deal
w f3
t5 f3
t2 t5
t2 t12
w t2
deal
deal
w f6
deal
deal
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
w t7
deal
deal
w t6
deal
w t6
deal
deal
w f7
deal
deal
w f7
deal
deal
deal
w f1
t3 f1
w t3
t2 t6
w t2
w t4
w f1
deal
deal
deal
w f7
t6 f7
t6 f7
t6 f7
t6 f7
deal
w f7
w t6
deal
w f4
t8 t6
w t8
deal
deal
w f4
t1 f4
t1 f4
t1 f1
w t1
w f1
w f7
w t2
deal
w t6
deal
deal
w f8
w t3
t10 t6
w t10
deal
deal
w t8
t5 t10
t3 t5
t3 t1
w t3
t5 t1
t12 t5
t12 f1
t11 f1
t11 f1
t10 f1
t2 f1
t2 f1
w t2
w t8
w t9
t11 t10
t12 t11
t12 t10
w t12
t11 t10
w t11
w t4
w f8
t9 f8
t9 f8
t9 f8
t9 f8
t12 f8
w t9
w f5
t2 f5
w f5
w f7
t1 f7
t1 f7
t1 f7
t8 f5
t8 f5
t8 f5
t4 f5
t4 f5
t4 f5
t4 f5
t4 f8
t6 f8
t6 f8
t6 f8
t6 f8
w f8
w f6
t3 f6
t7 f5
t11 f6
w t1
w f6
t5 f6
t9 f6
t10 f6
t10 f6
t10 f6
t10 f6
t1 f6
expect won
