# A win at Marie Rose.
game: marie-rose
seed: 7
t1 f1
t2 f2
t7 f3
t8 f4
t2 t7
deal
w t9
deal
w t12
deal
deal
deal
deal
deal
deal
deal
w t3
deal
deal
deal
deal
deal
deal
w t1
deal
w f2
t8 f2
t8 f1
t6 f1
t1 t8 2
t11 t1
deal
deal
w t6
deal
w t2
deal
w t2
deal
deal
w f5
deal
w t5
t9 t5 2
deal
w t10
deal
w f1
t7 f1
t7 f1
t7 f3
t7 f6
t8 f3
t8 f3
t8 f3
t8 t5
t5 t8 5
w t5
deal
deal
w f3
t6 f3
t8 t6
t8 f3
t8 f3
t8 f3
t8 f3
t4 t8
t4 f4
t11 t4
t9 f4
t8 f4
t11 t8
t11 f7
deal
deal
w f3
deal
w t3
deal
w t8
deal
deal
deal
deal
w t1
t7 t1
t3 t7 3
t3 t8
t3 t10
t3 f3
t6 t10 2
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
w t10
deal
deal
w t1
t7 t1 3
t10 t7 6
t10 t7
deal
deal
w f8
deal
w f4
t2 f4
t2 f4
t2 f4
t3 f4
t1 t3 6
deal
t2 t1
t2 t12
t4 t2 2
deal
deal
w t11
deal
deal
w t2
t10 t2
t7 t10 7
deal
w t9
t12 t9 3
t5 t7 2
t5 f5
f2 t5
t6 t5
t6 f7
t6 f6
t9 t6 5
t11 f7
t11 f7
t9 t11
t9 f9
w t9
t10 t9 8
t11 f9
w t11
t8 t11 3
t4 t8
t4 f1
w t4
w f5
t6 f1
t6 f1
t2 f1
t2 f1
t6 t2 2
t6 f1
t1 t6 3
deal
deal
w t8
deal
deal
deal
deal
w f5
t9 f5
t9 f5
t9 f5
t4 f5
w t4
w f5
deal
w t9
deal
w f2
deal
deal
deal
w f10
deal
w t10
deal
deal
deal
w f4
t7 f4
t7 f4
w t7
deal
w f10
deal
w t10
deal
w f6
t1 f6
w f6
t10 f6
t10 f6
t10 f6
w t10
deal
w t8
deal
w f1
deal
w t2
t7 t2
w t7
w t1
deal
w f4
deal
w f5
deal
deal
deal
deal
w t2
deal
deal
deal
deal
w f8
deal
w f6
t8 f6
t1 f6
t1 f6
w t1
t3 t1 6
t12 t3
deal
w t7
t12 t7
t12 f8
t7 f8
t7 f8
t7 f8
t12 f11
t5 f11
t5 f9
w t7
w t12
t5 f2
deal
w t2
deal
w f2
t1 f2
t1 f2
t3 f2
w f2
w t3
w t7
w t12
t12 t7 2
w t12
deal
w t4
deal
w t7
deal
w f12
t5 f12
w f12
w f6
w t5
w f7
t2 f7
t2 f7
t2 f7
t2 f7
t7 t2 4
t7 f7
w t7
t8 t7 2
w t8
w f5
w t2
w f11
w f8
w f8
t5 f8
w t5
w f2
t3 f2
t1 t5 4
t1 f2
w f2
w t1
w t6
w f10
w f8
w f12
w f9
t7 f8
t7 f8
t7 f8
t8 f10
t2 f10
t2 f10
t2 f10
t2 f10
t2 f10
t2 f10
t2 f7
t10 f12
w t3
w t7
w f11
w f12
w f9
t4 f11
t4 f9
t9 f12
t9 f12
t9 f12
t9 f12
t9 f12
t9 f5
t11 f11
w f9
t11 f11
t5 f9
t11 f11
t5 f9
t11 f11
t5 f9
t6 f11
t5 f9
t6 f11
t5 f9
t6 f11
t3 f9
t6 f11
t9 f5
deal
w f10
t1 f7
t2 f10
t2 f7
t7 f10
deal
w f12
t12 f12
expect won
