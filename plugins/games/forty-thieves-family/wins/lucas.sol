# A win at Lucas.
game: lucas
options: groups=yes
seed: 1
t9 t1
deal
deal
w t8
t11 t8
t11 f1
deal
deal
w t4
deal
deal
w f1
t8 f1
t8 f1
t8 f1
t10 t8
deal
deal
t1 t10 2
deal
w t9
deal
deal
deal
deal
deal
w f1
t1 f1
deal
deal
w f2
t4 f2
t4 f2
deal
w t1
deal
deal
w t1
t13 t1
t13 f3
deal
w t3
t1 t3 4
deal
w t9
deal
w t10
deal
deal
deal
deal
deal
w f2
w t7
deal
w t5
t8 t10 2
t8 t5
t8 t4
t2 t8
t2 f4
t2 f5
w f5
t12 f4
t12 f6
t10 f6
t10 f6
t10 f6
t10 f6
t10 f6
t10 f6
t2 t3
t3 t2 7
t3 f1
t6 t3
t1 t2
t5 t1 3
t5 f6
t6 f6
t6 f4
t9 f4
t9 f4
t9 f4
t9 f1
deal
deal
w t1
t4 t1 2
t4 f1
t10 f1
t4 t10
w t4
t3 t4 2
deal
deal
w t6
deal
w t6
t5 t6
deal
deal
w f7
w f2
t2 f2
w f2
deal
deal
w f7
w t4
t8 t2
w t8
w f1
w t12
w f3
t13 f3
t12 f3
t12 f3
t5 f1
w t5
w f4
t1 f4
t1 f4
t1 f4
t1 f4
t1 f4
t11 f4
w t2
w t4
w t5
w t12
w t8
w f2
t12 f2
t12 f2
t7 t12 2
t8 f2
t8 f2
t7 t8
t7 t11
t7 f3
w t7
deal
w f2
deal
deal
w f5
deal
w t4
deal
deal
w f7
t6 f7
t6 f7
t6 f7
t6 f7
deal
w f7
t12 f7
t12 f6
deal
w f7
w t1
w t6
deal
deal
w f6
t6 f6
w f6
deal
deal
w f7
t8 f7
t13 f7
deal
w f8
t5 f8
t5 f8
t11 f8
t11 f8
t9 f8
t7 f8
t10 f8
t10 f8
w f8
t3 f8
t1 f8
t1 f8
deal
w f5
t2 f5
t2 f5
t2 f5
t2 f5
t2 f5
t2 f5
t2 f5
t2 f5
t2 f5
deal
w f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
t4 f3
expect won
