# A win at Union Square.
game: union-square
seed: 6
deal
w f1
t16 f1
deal
deal
deal
w t16
t4 t9
w t4
t10 t9
w t10
deal
deal
deal
w f2
deal
deal
w t11
deal
deal
deal
w f3
w f3
t11 f3
t11 f3
w t11
deal
w t6
deal
w t4
t14 t15
w t14
w t10
deal
deal
w t4
deal
w t3
deal
t14 t4
w t14
deal
deal
deal
w t5
deal
deal
t16 t4
w t16
deal
t6 t14
t8 t5
w t8
deal
t3 t9
deal
w t2
deal
t1 t2
w t1
t12 t1
w t12
deal
deal
w t16
deal
deal
deal
w t13
deal
deal
deal
w f3
t7 f3
w t10
w t7
t6 t10
w t6
w t15
w t2
deal
deal
deal
deal
deal
w f2
t4 f2
t4 f2
t4 f2
t4 f2
t4 f2
t12 f2
w t4
deal
w t1
w t12
t4 t12
w t4
deal
deal
w t2
t6 t2
w t6
deal
deal
w t1
t8 t6
w t8
deal
deal
w f2
t15 f2
deal
t15 f2
t15 f2
w t6
w f2
w t15
deal
deal
t3 t15
w t3
deal
deal
t14 t10
t14 t6
w t14
deal
deal
w f1
t10 f1
t6 f1
t6 f1
t6 f1
t6 f1
deal
w f3
w t6
deal
w f1
t9 f1
t9 f1
t9 f1
t9 f1
w t9
deal
deal
deal
w t9
deal
w t2
deal
deal
w f4
t13 f4
t13 f4
t1 f4
t1 f4
t1 f4
t1 f4
deal
w t1
deal
w t13
deal
deal
t1 t3
t2 t1
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
t8 f4
deal
w t2
w t8
t7 t2
w t7
deal
deal
deal
w f4
w t15
deal
w f4
deal
deal
w t4
deal
w t15
deal
w t10
t8 t7
w t8
deal
deal
deal
w t12
w t10
t14 t8
w t14
deal
deal
w f3
t11 f3
w t11
deal
w t1
deal
deal
deal
deal
deal
deal
w f4
w f2
t13 f2
t1 t13
deal
t1 t13
w t13
t3 t1
t3 t10
w t3
t1 t10
t16 t1
t2 t3
t16 t9
w t16
w t2
w t16
t1 t9
w t1
w t11
w t5
w f3
w f4
w f2
t6 f2
w t6
w f3
w t2
w f1
t3 f3
t3 f3
t1 t6
t2 t3
t2 t1
t2 f3
t1 f3
t3 f3
t6 t3
t6 f3
t3 f3
t4 t1
t16 t4
t16 f3
t4 f3
t4 f3
t1 f3
t5 t2
t5 t2
t5 t2
t5 f2
t2 f2
t2 f2
t2 f2
t11 t14
t11 f2
t14 f2
t14 f2
t8 t5
t8 f2
t5 f2
t7 t2
t12 t7
t12 t7
t13 t12
t13 t12
t13 f4
t12 f4
t12 f4
t12 f4
t7 f4
t7 f4
t7 f4
t2 f4
t9 t2
t9 t2
t9 t1
t9 f3
t1 f3
t2 f3
t2 f3
t15 t16
t15 t1
t15 t14
t15 f1
t14 f1
t1 f1
t16 f1
t10 t2
t10 t2
t10 t1
t10 t1
t10 t1
t10 t3
t10 t3
t10 f1
t3 f1
t3 f1
t1 f1
t1 f1
t1 f1
t2 f1
t2 f1
expect won
