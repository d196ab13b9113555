# A win at Arabella.
game: arabella
seed: 86
t6 f1
t6 f2
t3 t1
t3 f3
t4 f2
t9 t10
t9 t1
t13 t9 2
t13 t1
t9 t12 3
t2 t4
deal
w t3
t4 t3 2
t10 t4
deal
deal
w t7
t11 t7
t11 t6
t11 t2
t10 t2
deal
w t7
deal
w f1
t3 f1
deal
deal
deal
w f4
deal
w f3
t11 f3
t3 f1
t3 f1
t3 f1
t8 t3
t8 f5
deal
deal
w t6
t8 t6
t8 t11
t8 t12
w t1
deal
deal
deal
deal
deal
deal
w f6
w f2
w f1
t7 f1
w t11
t7 f1
t7 f1
w t3
t12 t3 5
w t10
t12 t2
t8 t12
t10 t8 2
t10 f1
t10 f5
t6 f5
t6 f5
t6 f5
t6 f5
t3 f5
t3 f5
t11 t3 2
t11 f5
t11 f7
deal
deal
deal
w f8
w t4
deal
w f3
t2 f3
t10 t4
t10 f1
t10 f2
t13 f1
deal
deal
deal
w f9
deal
w f5
t7 f5
t7 t9
t7 t13
t12 t13 2
t7 t8
t7 f2
t6 t8
t7 t5
t2 f2
t2 f2
t8 f2
t5 t8 2
t1 t6
t10 t2
deal
deal
w t11
deal
deal
deal
deal
w f9
t1 f9
t4 t1
t4 f9
t4 t8 2
w t8
t6 t1
t6 t8
t12 t6
t12 t2
t4 t12
t11 t4 2
t11 f4
t8 f4
t11 t3
w t3
t8 t3
t8 t2
t8 f3
t8 f3
t8 f3
w t8
t12 t8
t8 t6 3
t8 t4 2
t8 f5
t5 f5
t1 t5
t1 t3
t1 f4
t1 f4
t1 t6
t13 t1 4
t13 t2
t13 t3
t8 t10
t10 t8 2
f4 t6
t2 t6
deal
deal
w f3
t9 f3
t9 t8
t7 t8
w t7
t9 t7
t9 f9
t9 f6
t9 t6
t9 f10
t13 f10
t13 f6
t13 f11
t3 f11
t13 t10
t6 f10
t3 t11
t3 f10
t5 t11
t5 t6
t13 t5
t3 f10
t3 f10
t3 f10
t3 f10
w t3
w t9
w t9
w t7
t4 t7
t4 f3
t4 f3
t7 t4 3
t10 t7 2
w t10
w t3
w t9
deal
w t2
deal
deal
deal
w t3
t6 t3 3
w t6
t6 t4 5
t6 t9
deal
w f2
t8 f2
t8 f2
t3 t4 2
t3 f4
t9 t8 2
t6 t9
deal
w t3
t4 t3 2
deal
deal
w f12
t11 f12
w f4
deal
w t13
deal
w f10
w f10
deal
w f6
t1 t5
t1 f10
t1 f2
t1 f2
deal
deal
deal
deal
deal
deal
deal
w f12
deal
deal
deal
deal
deal
w f7
t3 f7
deal
deal
w f11
deal
w f8
t11 f8
t2 f12
t11 f11
t4 f11
t3 f7
t3 f7
w f4
w f12
w t7
w t11
w t7
w t9
t2 f6
t8 t11 2
w t12
t12 t7 2
t12 t9
t12 f10
t12 f4
t12 t3
t12 t5
t12 f8
t2 f7
t3 f8
t2 f7
t3 f6
t4 f9
t13 f12
t13 f12
w f6
t4 f9
t4 f9
t4 f9
t2 f12
t3 t5 2
t5 t4 3
t7 t3 2
t7 f12
t5 f12
w t5
w f7
t10 f10
t9 t5
w f6
t9 f9
t5 f6
t5 f6
t5 f9
t9 f6
t9 f6
t5 f9
t9 f3
deal
deal
deal
deal
w f8
t4 f8
deal
w f11
t4 f8
t3 f11
w f4
t4 f8
t3 f11
t4 f8
t3 f11
t3 f11
w f12
w f7
t4 f8
t7 f4
t3 f11
t11 f7
t3 f12
t4 f8
t7 f4
t8 f11
t11 f7
t3 f6
t4 f8
t5 f9
t7 f4
t8 f11
t11 f7
t7 f4
t11 f7
deal
w f12
expect won
