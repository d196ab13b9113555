# A win at Carpet.
game: carpet
options: spaces=manual
seed: 1
t19 f1
deal
deal
deal
deal
deal
deal
t14 f4
t13 f1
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
t3 f4
t11 f4
t8 f4
t1 f4
t5 f4
deal
deal
deal
w f3
w f1
w t1
w f4
w t3
w t5
w t8
w t13
w t11
w f1
w t14
w f1
t14 f1
deal
w f1
t2 f1
deal
w f1
t10 f1
deal
w f3
t18 f3
t16 f3
t13 f3
t17 f3
t4 f3
deal
w f2
t1 f2
w f2
t6 f2
t20 f2
w f1
deal
w f3
w t1
w f4
t7 f4
t3 f4
t12 f4
w t2
deal
w f2
t1 f2
t9 f2
w f2
t2 f2
t8 f2
t11 f2
w f3
t15 f3
t5 f3
w f3
w f1
expect won
