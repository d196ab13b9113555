# A win at Corona.
game: corona
seed: 1
t3 t5
t4 f1
t3 f2
t7 t8
deal
w f3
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
w f1
t7 f1
t7 t5
w t5
deal
deal
deal
w t1
t7 t1
deal
deal
w f2
deal
deal
w f3
t1 f3
t1 f3
t5 f3
t5 f3
t5 f3
t5 f3
t10 f3
t5 f3
t4 f3
t4 f3
t5 f3
t4 t10
deal
deal
deal
w t11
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
t4 t5
deal
deal
w f1
t11 f1
t11 f1
t10 f1
t10 f1
t6 f1
t6 f4
t12 f4
t12 f4
t6 f4
t2 t6
t2 t5
t8 f4
t8 f4
t4 t8
w t8
deal
deal
deal
deal
w f6
deal
deal
w t2
deal
deal
deal
w f1
t9 f1
t9 t7
w f1
deal
deal
w t12
deal
w t12
deal
deal
w f7
deal
w t11
t4 t11
deal
w f7
deal
deal
deal
w f2
t2 f2
deal
w t11
deal
t2 f2
deal
w f7
deal
deal
w f4
deal
t3 t2
deal
w f4
t1 f4
t1 f4
t1 f2
w t3
t5 f2
t5 f2
t5 f2
t5 f2
t6 f2
t6 f2
t6 f2
deal
w t2
t10 t2
t1 t10
w t9
w f7
t5 t1
w t5
t6 t5
t12 f7
t12 f7
t12 f7
t12 f1
t12 t1
t10 f7
t10 f7
t10 f6
t6 f7
t6 t5
t6 f7
t3 f7
t6 f8
t8 f8
t8 f8
t8 f8
t6 f6
t6 f5
t11 f5
t11 f5
t11 f5
t11 f5
t11 f8
t9 f5
t9 f5
t7 f8
t7 f8
t8 f8
t4 f6
t3 f7
t2 f8
t2 f8
t2 f8
t2 f8
t12 f8
t5 f6
t5 f6
t5 f6
t5 f6
t1 f6
t1 f6
t1 f6
t10 f6
expect won
