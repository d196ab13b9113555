# A win at Express.
game: express
seed: 2
t2 t13
deal
w t2
t4 t2
t4 t2
deal
deal
deal
deal
deal
deal
w t11
deal
deal
deal
deal
deal
deal
w f1
deal
w f2
deal
deal
deal
deal
w t5
deal
deal
deal
w t10
deal
w f3
t5 f3
t5 f3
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
w t5
deal
w t3
deal
deal
deal
deal
w t2
t12 t2
t12 t5
t12 f4
t9 t12
t9 f5
t1 t9
t11 f5
t11 f5
deal
deal
w f3
t14 f3
t14 t12
t1 t12
t1 t3
w t1
w t14
w f4
deal
deal
w f5
deal
deal
w f5
deal
deal
w t2
deal
w t13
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
w t14
t7 t14
t7 f6
t7 f5
w t7
w t12
deal
w t12
deal
deal
deal
w f4
t4 f4
w f4
t6 t4
t6 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f5
w t2
w f5
t11 f5
t5 f5
t5 f5
t5 f5
deal
w f7
deal
w f6
deal
deal
w f8
deal
deal
deal
w t2
deal
deal
w t5
deal
deal
w t6
t7 t6
t8 t7
t8 t1
deal
w f3
t3 f3
t3 f3
t3 f3
t3 f1
t13 f1
t13 f1
t13 f1
t3 t1
deal
t12 t3
t12 t9
t3 t9
deal
w f9
deal
t12 t3
t12 f3
t4 f3
w t4
deal
deal
w t1
deal
w f10
deal
w t12
t3 t12
t13 t3
w t13
deal
w t8
w t8
deal
deal
w t8
deal
w t8
t7 t8
w t7
deal
w f2
t8 f2
t8 f2
t8 f2
t8 f2
t8 f2
t8 f2
deal
deal
w f8
w t8
deal
deal
w t14
t7 t14
w t7
t3 t7
deal
deal
w t3
t4 t3
deal
w t4
deal
deal
w f9
deal
w f8
t6 f8
t3 f8
t3 f8
w t3
deal
deal
w f11
deal
w f7
deal
deal
w f5
deal
w t3
deal
deal
deal
deal
deal
w f4
deal
w t6
deal
w t7
deal
deal
w t13
deal
w f10
t14 f10
t14 f10
t14 f10
t14 f10
t14 f10
t14 f4
w t14
t5 f4
t5 f4
w t5
w t13
t8 f4
t10 t8
deal
deal
w f6
t2 f6
t2 f6
t10 t2
t10 f2
t10 f12
w f12
t8 f12
t2 f12
w t2
w t8
w f2
w t10
w t8
w t7
w f12
t3 f12
t3 f12
w f2
w t4
w t3
w f4
w f10
w f3
w t8
w t1
t11 t8
w t11
w f12
w f2
w f4
t3 f2
w t3
w t11
w f11
t4 f11
t4 f11
w t1
w t4
w f12
w f11
t13 f12
t13 f12
t13 f12
t13 f12
w f6
w t13
w f7
t7 f7
t7 f7
t7 f7
t2 f6
t7 f7
t3 f6
t4 f7
w f6
w f11
t1 f11
t1 f11
t1 f10
w t2
w t3
w f7
t8 f6
t14 f7
t8 f6
w f8
w f9
t6 f9
t6 f9
t6 f9
w f8
w f9
t9 f9
t9 f8
w t4
w t6
w f7
t2 f6
t8 f7
t6 f6
t8 f7
t12 f8
t12 f8
t12 f8
t1 f10
t1 f10
t4 f8
t1 f10
t5 f10
deal
w f11
deal
w f11
t13 f11
t3 f11
t10 f11
deal
w f9
t9 f9
t9 f9
t11 f9
t11 f9
expect won
