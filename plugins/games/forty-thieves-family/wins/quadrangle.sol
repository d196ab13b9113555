# A win at Quadrangle.
game: quadrangle
seed: 1
t3 t5
t3 f2
t4 f3
t7 t8
deal
w f4
deal
w f5
deal
w t12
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
w t12
t10 f4
deal
deal
w f3
t7 f3
t7 t5
w t5
deal
deal
deal
w t1
t7 t1
t11 t7
t11 t4
t11 t7
deal
deal
w f2
deal
deal
w f1
t1 f1
t1 f1
t5 f1
t5 f1
t5 f1
t5 f1
t10 f1
t5 f1
t4 f1
t4 f1
t5 f1
deal
t4 t10
deal
deal
t11 t4
deal
deal
deal
w t10
deal
deal
deal
w f5
t2 f5
deal
w f6
deal
w t5
deal
w f5
t1 f5
w f5
t9 t1
deal
w t5
deal
deal
w f3
t11 f3
t2 t11
t2 t4
deal
w f4
t12 f4
t12 f4
t12 f4
t8 f4
t8 f4
t8 t7
t2 t7
t8 t6
w t7
w t5
w f4
deal
deal
deal
w f6
deal
deal
w t2
deal
w t12
t9 t12
t9 f3
t10 f3
t6 f3
t6 f3
deal
deal
w f3
t12 f3
t12 f3
t12 f3
deal
t12 t11
deal
t12 t5
deal
w t12
deal
deal
w f7
deal
deal
w f7
deal
deal
deal
w f2
t2 f2
t2 f2
deal
w t8
deal
deal
w f7
t6 f7
t12 f7
t12 f7
t6 f7
t3 t12
deal
w f7
t9 f7
deal
w f7
deal
deal
w f4
t2 f4
t2 f4
w t6
w t2
w t2
t3 t2
w f6
deal
w t12
deal
w f7
t1 f7
t1 f7
t1 f2
w t4
t9 t4
t9 f8
t9 f6
t9 f5
t4 f6
t7 f8
t7 f8
t4 f6
t4 f2
t5 f6
t4 f2
t5 f6
t7 f8
t5 f2
t5 f2
t7 f8
t7 f8
t8 f5
t8 f5
t7 f8
t5 f2
t4 f6
t2 f5
t2 f5
t6 f2
t2 f5
t10 f8
t11 f6
t10 f8
t11 f6
t12 f8
t12 f8
t12 f8
t11 f6
t3 f8
t2 f5
t1 f2
t6 f6
expect won
