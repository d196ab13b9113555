# A win at Sixty Thieves.
game: sixty-thieves
seed: 6
t2 f1
t5 f2
t5 f1
t3 f1
t8 f1
t8 f3
t6 f2
deal
deal
deal
deal
deal
deal
deal
w f4
deal
w f5
deal
w t6
deal
deal
deal
w f6
deal
deal
deal
w t5
deal
deal
w t3
deal
deal
w t5
deal
w t4
t9 t4
deal
deal
deal
deal
w f4
deal
deal
deal
deal
w f7
w t6
w t6
deal
w t6
t8 t6
w t3
t10 t8
deal
deal
deal
deal
deal
deal
w t5
w t1
deal
deal
w f5
deal
deal
deal
deal
w f8
deal
w f9
w t11
deal
deal
deal
w f10
deal
w f2
deal
deal
deal
w f6
t3 f6
t3 f6
t3 f6
deal
t3 t9
t3 f6
t11 f6
t10 f6
deal
w f5
deal
deal
w f5
w t8
t6 f5
t9 f6
t9 f6
t6 f5
t6 f5
t6 f5
t6 f5
t6 f5
t6 f7
t10 f2
t10 f2
t10 t2
w t10
deal
w t10
deal
deal
deal
deal
w t3
deal
deal
deal
w f3
deal
w f5
t12 f3
t1 f5
t1 f5
t9 t12
t2 t9
t1 t7
t1 t11
deal
w f6
t1 f6
deal
w f9
t8 f9
t8 f9
t8 f9
t8 t1
t2 t8
t2 f3
t9 t8
t2 t1
t2 f1
t9 t2
t9 t1
w t9
w f6
deal
deal
w t4
deal
deal
w t2
deal
w f1
t4 f1
t4 f1
t4 f1
t2 f1
t2 f1
t3 t2
t3 f9
w t3
t11 f9
t11 f9
w f9
f3 t11
deal
w t11
w t9
deal
deal
deal
w f9
deal
deal
deal
w t8
deal
deal
deal
deal
deal
w f11
deal
w f4
w t8
w t3
t7 f4
t7 f4
t7 t8
t7 t10
t7 f12
t1 f11
t12 f12
t1 f11
t12 f12
t1 f11
t12 f12
t1 f11
w t1
t7 f11
t6 t7
t6 f11
w t6
deal
w f3
deal
w f9
deal
deal
w t9
deal
w f7
deal
deal
w f8
t11 f8
t11 f8
t11 f3
deal
w f7
t6 t11
w t6
deal
deal
w f10
t1 f10
w t1
deal
w f9
deal
deal
w f10
t2 f10
w t4
t5 t2
t5 t10
t2 t10
t5 t2
t5 t12
t2 t12
t5 t2
t5 f1
w t5
w f1
w t4
t1 t4
w t1
w t11
w f11
t3 f11
t3 f11
w t3
t11 f11
t11 f11
t11 f11
t5 t1
t9 t5
t9 t10
w t10
w t6
t9 t6
w t9
w f2
t5 f2
w t5
w t2
w t12
w f4
w t1
t10 f4
t10 f2
t6 f2
t12 f2
t12 f2
t9 f2
w f2
w f4
w t3
w t9
w f9
w t7
t10 f4
t6 f4
t6 f4
w t6
t12 f4
t12 f4
t12 t3
w t12
w t12
w f7
w f10
w f12
t3 f10
t3 f10
t3 f10
t1 f10
t1 f10
t1 f10
t6 f10
t12 f7
t12 f7
deal
w f12
t11 f12
w f12
t7 f12
t7 f12
w f3
t4 f3
t4 f3
w t8
w t1
w f7
t1 f7
t10 f7
t10 f7
t10 f7
t10 f7
t4 f3
t4 f3
t4 f3
t4 f8
t8 f8
t8 f8
t8 f8
t8 f8
t8 f8
t8 f8
t2 f3
t9 f8
t2 f3
t4 f8
t4 f12
t5 f12
t11 f12
expect won
