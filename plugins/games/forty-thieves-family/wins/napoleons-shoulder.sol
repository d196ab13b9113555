# A win at Napoleon's Shoulder.
game: napoleons-shoulder
seed: 1
t1 f1
t2 f2
t3 f3
t4 t3
t4 f4
t10 t9
t4 t6
t1 t5
t12 t3
t12 t4
deal
w f2
t10 f2
t10 t9
deal
deal
w f4
t6 t1
deal
w t10
deal
deal
w t5
w t10
t7 t5
t7 t9
t7 f4
t3 t7
t3 t4
t3 t9
t3 f5
t11 t4
t11 t10
t11 t1
t11 t10
w t11
deal
deal
w f5
t5 f5
deal
deal
w f1
t11 f1
t5 f1
t4 f1
t4 t9
t5 t9
t5 t4
t7 t4
t7 f1
deal
w t7
t5 t7
deal
w t2
deal
deal
deal
deal
w t7
f1 t7
w t7
w t5
deal
deal
w f1
deal
w f3
deal
w f6
deal
w t3
t5 t3
t5 t1
deal
w t7
w t7
t2 t7
t2 f3
deal
deal
w t5
t2 t5
w t1
f1 t2
w t2
w t11
w t3
deal
w f4
t10 f4
t10 f4
t10 f4
deal
w f2
t4 f2
t2 t4
t2 f1
t2 t10
deal
w t2
t11 t2
deal
deal
w f6
w t11
deal
deal
w f5
t2 t11
t2 t8
w t2
f1 t10
t9 t10
t9 f2
t9 t3
t9 t2
deal
w t12
deal
deal
w t5
t1 t5
t1 t11
t9 t11
t1 t12
t9 t12
t2 t11
t2 t12
w t2
t1 t2
t9 t2
t9 t6
t9 t8
t10 t9
t10 f1
t3 f1
deal
w t3
deal
deal
deal
deal
w f7
deal
deal
w f7
w t2
w f5
f2 t3
w t3
w t10
t4 t10
t4 f5
t4 t11
t4 t5
f5 t11
t10 t11
t10 f2
deal
w t4
t6 t4
deal
deal
w f6
w t1
deal
w f1
deal
deal
w f7
w t6
t10 t5
t10 t12
t5 t12
t5 f4
t10 f4
deal
deal
deal
deal
deal
deal
deal
w f8
t7 f8
t7 f8
t7 f3
t9 f3
deal
w f6
t7 f6
w t1
w f4
w t4
t8 f4
t6 f4
t3 t7
w t10
w t4
w t5
t8 t10
t8 f4
t8 t2
t8 f8
t11 f8
t9 f8
t11 f5
t11 f2
t11 f2
t12 f5
t12 f5
t2 f2
t11 f1
t2 f1
t2 f1
t2 f1
t4 f2
t1 f2
t1 f2
t1 f2
t2 f1
t1 f6
deal
w t5
t3 t5
t3 f6
t3 f6
t7 t5
t7 f3
t7 f8
t8 f8
t7 t12
t7 f5
t11 t4
t3 t4
t3 f5
t11 f5
t11 f5
t6 f5
t6 f8
t6 f7
t5 f7
t5 f7
t5 f3
t12 f3
t6 f7
t4 f3
t5 f7
t12 f7
t12 f7
t4 f3
t5 f6
t4 f7
t5 f8
t3 f8
t12 f3
t12 f8
t12 f8
t12 f6
t4 f7
t5 f6
t5 f6
t4 f6
t10 f3
t5 f3
t10 f7
expect won
