# A win at Skippy.
game: skippy
seed: 17
t3 t12
t3 f1
t13 f1
t3 f2
t5 t7
t5 t8
t4 c1
t6 t2
t10 t4
t6 t4
t6 t10
t11 c2
t16 c3
t16 t2
t16 t11
t14 t6
t14 f1
t13 t3
t16 f3
t9 f4
t15 f4
t15 f2
t9 f3
t14 t16
t12 t15
t12 t11
t12 c4
t12 t11
t13 t1
deal
deal
w t7
c1 t7
t1 t7
t1 c1
t1 t13
c1 t13
t1 c1
t1 f5
t3 t1
t3 f6
t9 f6
t12 f6
t11 f6
t15 t11
t15 f6
t7 f6
deal
w f6
deal
w t10
t14 t10
deal
w t3
deal
deal
deal
w f7
t4 f7
t4 f4
t5 f4
t4 t5
w t4
w t4
t8 t4
deal
w t1
c1 t1
t8 t1
t8 c1
t8 f1
t4 t1
w t4
deal
deal
deal
w t3
c3 t3
c2 t3
t8 t3
w t13
deal
w t9
w t9
t2 t9
deal
deal
w f5
w c2
deal
w t7
t2 c3
t2 t16
t2 f3
t2 t8
t11 f3
t11 f4
t7 f4
c4 f4
c3 t16
t2 t7
deal
w t2
deal
w t16
deal
deal
w f5
w t16
f1 t13
t6 f5
t5 t13
t5 f3
t7 f3
deal
t7 f3
c1 t7
t13 t6
t13 f1
deal
w c3
deal
w t5
deal
deal
w f2
t10 f2
deal
deal
w t6
deal
w f8
w f8
t6 f8
w f8
deal
w t5
w t5
c3 t5
deal
w f6
t15 f6
t1 t5
t1 f6
t1 f6
deal
w f1
c2 f1
deal
w t12
deal
w f5
t13 f5
t13 f5
deal
t13 f3
t5 f3
t5 f3
t6 t10
t6 f8
deal
w f7
t10 f7
t10 f7
t11 f7
t10 f8
t10 f7
t11 f8
t11 f7
t10 f1
t3 f1
t9 f1
t9 f3
deal
w f4
t4 f4
t4 f4
t4 f4
t4 f3
t4 f6
w f4
t8 f4
t9 t12
t2 f3
t9 f6
deal
deal
w f2
t11 f2
t7 f2
deal
t7 f5
t7 f7
w f2
w f2
t16 f5
t7 f5
t7 f1
t7 f8
t16 f2
t7 f5
t16 f2
t1 f1
t1 f1
t13 f8
t10 f8
t3 f7
t5 f8
t12 f2
t12 f2
t3 f7
t3 f7
t3 f7
t16 f8
t5 f5
t16 f8
t5 f5
expect won
