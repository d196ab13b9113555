# A win at King's Audience.
game: kings-audience
seed: 1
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
w f4
deal
deal
deal
deal
deal
deal
deal
deal
w t15
deal
deal
deal
deal
deal
w t12
deal
w f4
deal
deal
deal
w t10
t5 f4
t1 f4
t8 f4
t1 w
t11 f4
t3 f4
t5 f4
t14 f4
deal
deal
deal
deal
w f1
t2 f1
t2 f1
t11 f1
t3 f1
w t1
t15 f1
t12 w
t14 t12
t15 f3
t11 f1
t13 f1
t7 f1
t7 f3
t4 f3
t15 f3
t8 f3
t16 f3
t14 f3
t1 f2
t11 f3
t9 f2
t3 f2
t7 f2
t12 f2
t6 f2
t5 f2
t10 f2
t13 f2
t2 f3
expect won
