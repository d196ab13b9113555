# A win at Big Ben.
game: big-ben
seed: 1
t7 f8
t9 f12
t5 f12
t1 f12
deal
t7 f11
t9 f8
t5 f4
t3 f8
t5 f3
deal
t7 f1
t9 f2
deal
t6 t9
deal
t6 f2
deal
deal
w t4
deal
deal
w t10
deal
deal
w f9
deal
w f11
deal
w t3
t8 t3
deal
t8 t5
t11 t5
t11 t6
t12 t6
deal
t8 f2
t7 f2
t11 f2
t5 f2
t5 f2
t5 f2
t5 t12
deal
t7 f8
t11 f6
t1 t8
deal
t1 f12
t7 f10
t11 t6
t10 f10
t10 f10
t10 f11
deal
t7 f10
t1 f7
t11 f8
deal
t7 f3
t1 t11
t3 f7
deal
t1 f6
t3 f7
t3 f7
t3 f9
t4 f9
t4 f9
w f9
t4 f5
t6 f5
t6 f5
t6 f5
t6 f5
t6 f3
t3 f1
t12 f10
t12 f10
t12 f1
deal
t6 f4
t2 f4
t12 f1
t2 f5
t4 f4
t2 f1
t4 f1
t11 f4
t11 f4
t11 f7
t6 f4
t3 t7
t3 f12
t5 t1
t5 f5
t3 f11
w f11
deal
t7 f12
t7 f12
t7 f1
t2 f1
t7 f9
t11 f6
t1 f6
t1 f6
t1 f4
t3 f6
t10 f6
t10 f8
t1 f6
t5 f8
t12 f8
t10 f10
t12 f11
t8 f11
t8 f3
t8 f7
t8 f9
t6 f7
t4 f7
t4 f3
t9 f3
t9 f3
t9 f3
t9 f5
expect won
