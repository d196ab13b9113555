# A win at Interlock.
game: interlock
seed: 1
t20 f1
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
deal
deal
deal
deal
w f4
t27 t26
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
w f4
t30 f4
t29 t23
t19 f2
deal
deal
w f3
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
w t25
t28 t25
t18 f3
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
w t22
t26 t22 2
t16 f3
t17 t25
t25 t7 4
t15 t23
t6 f4
t21 f4
t22 t10
t24 t22
t14 f1
t5 t9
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
t7 f3
t23 t5 3
t13 f2
t4 f3
t9 t10 2
deal
deal
deal
deal
deal
deal
deal
w f3
t22 f3
t5 f3
deal
deal
deal
deal
deal
w t8
t7 t5 4
deal
deal
deal
deal
deal
deal
deal
deal
w f4
t5 f4
deal
deal
deal
deal
deal
deal
deal
deal
w f2
w f1
t8 f2
deal
deal
deal
deal
w f2
deal
w f2
t22 t7 3
deal
deal
deal
deal
w f2
t12 t9
t3 f1
t11 f1
t8 f1
t2 f2
t10 t7 3
deal
w f2
t10 f2
t1 f1
t7 f1
t5 f1
t7 f4
t5 f4
t7 f1
t5 f1
t7 f4
t7 f3
t5 f2
t5 f3
t7 f2
deal
deal
deal
w f4
deal
w f1
t9 f1
w f4
expect won
