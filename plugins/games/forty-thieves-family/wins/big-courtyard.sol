# A win at Big Courtyard.
game: big-courtyard
seed: 4
t10 f1
t8 f2
t4 f3
t10 t3
t12 t6
deal
deal
w t9
t3 t9 2
t12 t3
deal
w f4
deal
w t11
t2 t11
deal
deal
w t6
t10 t6
t7 t10
deal
w t6
deal
deal
deal
deal
w t12
deal
t7 t6
deal
t7 t10
deal
w t7
deal
deal
w f5
t6 f5
t6 f5
t6 f5
t6 f5
t6 f5
t6 f5
deal
w t7
deal
deal
w t1
deal
w t7
deal
w f3
t12 f3
t12 f3
deal
deal
w f6
deal
deal
w f1
t10 f1
t10 f1
t10 f1
deal
w f1
deal
w f4
deal
w t10
deal
w f3
deal
deal
t1 t10 2
deal
t1 t8
t9 t1 4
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
w f7
deal
w f2
t1 f2
t1 f2
t1 f2
t1 f2
t1 f2
deal
deal
t3 t1 2
deal
t7 t3 4
deal
w f5
t11 f5
t11 f5
deal
t11 f5
deal
deal
w f2
w f2
deal
w f1
t8 f1
t8 f1
deal
w t2
t1 t2 3
deal
w f3
t2 f3
t2 f3
t2 f3
t2 f3
t2 f3
deal
deal
deal
deal
t11 t2
deal
t3 t11 5
deal
t3 t10
deal
w t9
deal
w t9
deal
t3 t9
deal
w t6
deal
deal
w t3
deal
w f1
deal
deal
deal
deal
deal
deal
w f3
deal
deal
w f4
deal
w t10
t9 t10 4
deal
w f6
t9 f6
t7 f6
w f3
deal
deal
w t11
deal
w t1
t10 t1 10
deal
w f6
t2 f6
t2 f6
deal
deal
deal
w f8
t11 f8
t11 f8
t11 f8
t11 f8
deal
w f9
t11 f8
t11 f8
deal
deal
t11 f8
t11 f5
deal
w f2
deal
deal
deal
w t12
deal
deal
w f4
t6 f4
t6 f4
deal
deal
w t12
deal
deal
w f10
t8 f10
t8 f10
deal
w t6
deal
w t9
deal
deal
w f2
t3 f2
deal
t3 f2
deal
deal
t7 t3
t5 t7
deal
deal
w f8
deal
w f5
deal
w t5
deal
deal
w f11
t2 f11
deal
w f6
t7 f6
t7 f6
t3 t7 2
t1 t8 7
deal
deal
w f9
deal
deal
w f12
t8 f12
t8 f11
t7 f11
t7 f11
t8 t7 2
t8 f11
t8 f11
t8 f11
t1 f11
t1 f11
t1 f1
t1 f1
t1 f1
deal
deal
w f8
t5 f8
t5 f8
deal
deal
w t11
t5 t11
deal
deal
w f7
deal
deal
w t6
t10 t6
deal
deal
w f7
deal
deal
w f11
deal
w f11
deal
deal
t3 f11
t12 t3 3
deal
t3 t12 4
deal
w t10
deal
w t3
t8 t3
deal
w t4
t3 t4 3
t7 t3 3
t5 t7
t12 t5 3
deal
w t4
t3 t4 4
w t7
w t2
w f4
w t5
w f8
w t8
w f9
w f6
w f6
t5 t3 5
w t2
w f12
t11 t3 3
t1 t2
w f7
w f6
t5 t12
t5 f10
t6 f9
t10 f4
t10 f4
t4 f12
t3 f10
t3 f10
t4 f12
t3 f10
t4 f12
t6 f9
t4 f12
t4 f12
t4 f12
t3 f10
t3 f10
t4 f12
t4 f12
t4 f12
t6 f9
t6 f9
t9 f7
t12 f4
t10 f9
t4 f12
t3 f10
t9 f7
t5 f9
t3 f10
t3 f4
t3 f4
t7 f9
t7 f9
t7 f9
t8 f7
t8 f7
t11 f7
t1 f9
t2 f7
t2 f7
t2 f7
t2 f7
t12 f10
t12 f10
expect won
