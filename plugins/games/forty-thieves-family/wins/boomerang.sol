# A win at Boomerang.
game: boomerang
seed: 3
t6 f1
t6 f2
t12 f2
t12 f1
t9 f1
t2 f3
t8 f3
t3 t4
t5 t11
deal
w f4
deal
w f2
t9 f2
deal
deal
deal
deal
deal
w f1
t11 f1
t11 f1
deal
w t3
deal
deal
w t3
deal
w t9
deal
w t1
t7 t1
w t3
deal
deal
deal
deal
w f2
deal
w f3
t3 f3
t3 f3
t3 f3
t3 f3
t10 f3
t3 t10
deal
deal
deal
w f1
deal
w t10
deal
w t12
deal
w f2
t6 f2
t7 f2
deal
deal
deal
w t10
deal
deal
w t11
deal
w t8
deal
w f1
deal
w f4
t3 f4
t7 f4
t1 f4
t1 f4
t1 f4
deal
t2 f4
deal
t5 f4
t5 f1
deal
t3 f1
t4 t3
t4 t3
t6 t3
t6 f3
deal
w f4
t3 f4
t3 f4
t3 f4
t3 f4
t3 f3
t3 f2
t10 f2
t10 f2
t3 f3
t2 f3
t10 f2
t7 f4
t10 f2
t12 f2
t12 f2
t4 f4
t5 f2
t2 f1
t11 f1
t11 f1
t8 f1
t3 f3
t9 f3
t9 f3
t8 f1
t1 f3
t6 f1
expect won
