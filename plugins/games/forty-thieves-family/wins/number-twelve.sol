# A win at Number Twelve.
game: number-twelve
seed: 2
t1 t5
t12 t1
t8 t5
t8 t1
t11 t7
t2 t6
t4 t11
t2 t4
deal
deal
w t11
t8 t11
deal
w t8
deal
deal
w t9
deal
w t10
t4 t10 2
t2 t4
deal
w f1
deal
w f2
t11 f1
t12 f1
t6 f1
t2 t4
t11 t2 3
t11 f3
deal
w t1
deal
deal
deal
w t3
deal
deal
w t7
t6 t7
w t6
t11 t6
t6 t11 3
t6 t8
t6 t4
t4 t6 4
t2 t8 3
t5 t2 3
t12 t5
t5 t2 2
deal
deal
w f4
t3 f4
t8 f4
t12 t3
t9 t12 2
t9 t8
t9 f5
t5 t9
t6 t5 4
t10 t6 4
deal
deal
deal
deal
deal
deal
deal
deal
w f6
deal
deal
w t6
w t10
t7 t6 4
t7 t10
t3 f6
t1 t10 4
t10 t1 7
t10 t7
t10 f7
t1 t10 8
t1 t2
t7 t1 2
t4 t7
w t4
deal
deal
w f6
deal
w t4
t7 t4 2
w t7
t11 t7 3
w t11
w t3
deal
w f1
deal
deal
w f4
t6 f4
t5 f4
t8 t6 3
t8 f1
t10 t5
t10 f1
t6 t8 4
t6 f4
t8 t6 5
t8 f1
t2 f4
t2 f1
t9 f1
t6 t8 6
t6 f4
t2 f4
t9 f4
w t9
t11 f4
w t11
t5 t2 5
w t5
t11 t5
t3 t11 2
t3 t5
w t3
w t5
deal
deal
w t5
deal
deal
w t2
deal
w f4
deal
deal
w t9
t3 t9 2
deal
w t9
deal
w t12
t3 t12
w t3
deal
deal
deal
deal
deal
deal
w t6
w t6
deal
w t2
deal
deal
deal
deal
deal
deal
w f8
deal
w f3
w f6
t4 f6
w f6
t11 t3
t11 f3
w t11
t5 f3
t2 t11
t2 f3
t4 f3
t4 f6
t2 t9 2
t2 f6
w t2
t11 t9 2
w t11
t3 t9 2
w t3
f1 t1
f1 t12
w t12
deal
deal
w f9
deal
deal
w t3
deal
w t5
w t5
deal
w t11
deal
w t1
t4 t1
w t4
t3 t4 2
w t3
t1 t3 5
t9 t1 5
t9 f3
t3 f3
t8 t3 6
w t8
deal
deal
deal
w t6
deal
deal
w f10
w t6
w t6
w t6
deal
deal
deal
w f6
deal
w f11
t1 f11
t5 f11
f6 t7
t5 t7 5
w t5
deal
w t5
deal
w t10
t8 t10
w t8
deal
w t6
deal
w t10
deal
w t8
deal
w f2
t1 f2
t3 t7
t3 f2
t10 f2
deal
deal
w f9
t7 f9
t1 f9
t8 t3
t8 f9
w t8
t10 f9
t1 t10 2
w t1
deal
w t9
t11 t9 2
w t11
t8 t11
t3 t8 2
t6 t3 3
t6 f2
t3 t6 4
t3 f9
t2 f9
t10 t2 4
t10 f3
deal
w t2
w t2
deal
deal
deal
deal
deal
w f10
deal
w f10
w f2
w f11
t1 f2
w t1
deal
deal
w f12
deal
w f5
deal
w t5
t6 t5 7
t6 f3
t2 t4 8
deal
deal
deal
deal
w t12
deal
w t6
t1 t12
w t1
t9 t1 8
w t9
t2 f3
t8 t9 2
w t8
deal
deal
w t3
t9 t3 3
w t9
t5 t9 10
w t5
w f3
w f5
w t10
t1 t8 8
t1 f3
w t1
w f8
t4 t1 6
t4 f1
t11 t5 2
t3 t6 6
t3 f1
t7 f5
t8 t10 4
t8 f2
t9 t11 3
t1 t10 2
t1 f5
deal
w f10
t7 t9
t7 f5
t6 t9
t6 f11
deal
deal
deal
deal
w f12
t11 f12
deal
w f7
t10 f7
t9 f7
t10 f12
t10 f7
deal
w f8
t6 f7
t9 f12
t11 f8
t1 f11
t10 f12
t11 f10
t1 f7
t12 f10
w f1
w t3
w f8
t6 f11
t6 f7
t7 f12
t9 f8
t9 f10
t1 f10
t10 f5
t10 f11
t12 f8
t7 f5
t9 f8
t1 f5
t9 f9
t10 f8
t12 f12
t3 f5
t6 f6
t7 f11
t7 f8
t12 f7
t6 f2
t9 f7
deal
w f12
t4 f6
t12 f11
deal
w f12
t3 f6
t5 f11
t7 f12
deal
w f10
t4 f2
t4 f6
t8 f9
t8 f7
t8 f11
t10 f10
t5 f1
t6 f9
t7 f2
t9 f10
t2 f9
t9 f7
t2 f1
t4 f2
t10 f5
t10 f10
t10 f7
t12 f8
t3 f5
t3 f9
t6 f8
t6 f10
t8 f5
t12 f12
t5 f6
t7 f11
t9 f12
t12 f8
expect won
