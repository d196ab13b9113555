# A win at Double Line.
game: double-line
seed: 2
w t18
t15 f5
t13 f6
t11 f1
t10 f2
deal
t2 f3
t2 f7
t6 f7
deal
w t20
deal
deal
deal
w t13
deal
deal
w t11
deal
w t10
deal
t4 f7
deal
t14 f2
deal
w t8
deal
deal
w f7
t4 f7
deal
w t16
deal
w t11
deal
w t9
deal
w t6
deal
w f6
t4 f6
deal
w f1
deal
w t5
deal
w f6
t13 f6
t13 f7
t4 f7
deal
w t15
deal
w t6
deal
w f2
t17 f2
deal
w t17
deal
w t7
deal
w t4
t9 f7
deal
w t9
deal
w t2
deal
w t17
deal
w f5
deal
w t19
deal
w f1
t12 f1
deal
w f3
deal
w t12
deal
deal
w t15
w t1
deal
deal
w t14
deal
deal
w f7
deal
w t13
deal
w f3
t2 f3
deal
w t10
deal
deal
w t4
deal
deal
deal
deal
w t12
deal
deal
deal
deal
deal
deal
w f6
t16 f6
t3 f6
w t16
deal
deal
deal
w f2
t7 f2
t7 f6
w t3
w t7
t20 f2
t18 f2
t18 f2
w t20
w t18
w f6
w f6
w f6
t17 f6
deal
w f5
deal
deal
w f3
deal
deal
w f1
t4 f1
deal
deal
w t2
deal
deal
deal
deal
w t4
deal
w f7
w f7
t14 f7
deal
t14 f7
deal
w f8
t3 f8
t3 f5
t3 f8
w f5
w f4
t9 f5
t9 f5
deal
t7 f5
t7 f1
deal
deal
deal
w f5
t8 f5
t13 f5
t2 f4
t8 f4
t17 f5
t5 f5
t13 f4
t19 f4
t19 f4
t20 f4
t18 f4
t18 f3
deal
deal
deal
t16 f3
w f8
t1 f8
t20 f8
t4 f8
t4 f1
t8 f1
t16 f8
t15 f8
t15 f8
t4 f8
t5 f8
t14 f3
t6 f1
t6 f4
t1 f4
t20 f1
t2 f8
deal
w f2
t3 f2
t17 f2
deal
deal
w f3
t13 f3
t12 f3
t10 f3
t9 f4
t12 f1
t11 f4
t11 f2
t10 f1
t13 f3
t7 f4
expect won
