# A win at Simplicity.
game: simplicity
seed: 1
t4 t2
deal
deal
t3 t6
deal
w t3
deal
deal
deal
deal
deal
w t1
t3 t1
w t3
w t4
deal
t3 t4
w t4
deal
w t3
deal
w t10
t9 t10
t5 t10
deal
w t7
deal
w t5
deal
w t5
deal
deal
deal
deal
deal
w t10
deal
deal
deal
deal
deal
w t10
deal
deal
deal
deal
deal
w f2
t6 f2
t11 f2
t6 t10
t8 f2
w t7
w t4
w t6
w t3
w t8
t6 t8
w t6
deal
w f3
w t9
w t11
t12 t11
w t12
w f3
t10 f3
w t11
w t7
w t9
w t7
w t3
t1 t12
t1 f3
t1 f2
deal
deal
w f1
deal
t9 t1
t9 f1
deal
deal
deal
w f4
t1 f4
t12 f4
w t3
t10 f4
t12 f1
t10 f1
t7 f4
t2 f4
w f1
t2 f1
t10 f2
t3 f1
t7 t1
t7 f2
t5 f2
t7 t3
t7 f2
t4 f2
deal
deal
deal
w f3
t1 f3
t10 f3
w f4
t10 f4
t10 f1
t11 f1
t3 f3
t11 f2
t5 f3
t3 f4
t8 f4
t3 f3
t3 f4
t8 f3
t11 f3
w f3
t6 f4
w f4
t4 f1
w f1
t4 f2
t4 f1
w f2
expect won
