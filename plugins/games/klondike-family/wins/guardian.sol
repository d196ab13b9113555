# A win at Guardian.
game: guardian
seed: 2
t9 f1
deal
deal
deal
deal
deal
deal
w f2
deal
w f3
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f3
deal
deal
deal
deal
w f1
t12 f1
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
deal
deal
deal
deal
deal
deal
deal
w f4
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t8
t11 t8
deal
deal
deal
deal
deal
deal
deal
w f3
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t7
deal
deal
deal
deal
deal
w t7
deal
deal
deal
deal
deal
deal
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
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f3
deal
deal
deal
deal
deal
w t7
deal
deal
w t7
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t7
deal
deal
deal
w t8
w t7
t10 t7
t6 f4
deal
deal
deal
deal
deal
deal
deal
deal
w f4
deal
deal
deal
w t8
w f4
deal
deal
deal
deal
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
deal
deal
deal
deal
deal
w f4
t7 t5
t7 f4
t5 t7 2
t2 f2
deal
deal
w f2
t8 f2
deal
deal
deal
deal
deal
w f2
t8 t2 5
t4 f3
deal
w t1
deal
deal
w t1
t2 f3
t2 f2
t2 f4
deal
deal
deal
deal
w t2
deal
deal
deal
deal
deal
deal
w f4
deal
deal
deal
deal
deal
deal
deal
w t2
t2 t1 3
t2 f4
t7 t2 8
t3 f1
deal
deal
deal
deal
w f1
t2 f1
t1 f1
t2 f3
t1 f3
t2 f2
t1 f2
t2 f3
t2 f2
deal
w t1
deal
deal
deal
w t2
deal
deal
deal
deal
w f1
t1 f1
t1 f3
t1 f2
t2 f1
t2 f4
t2 f2
w f3
t1 f3
w t2
deal
w t1
w f1
t2 f1
t1 f1
t2 f3
w f4
deal
w f4
w f2
expect won
