# A win at Courtyard.
game: courtyard
seed: 1
t11 t9
t8 t10
t12 t8
t12 f8
t12 t5
t1 t2
deal
deal
w t9
w t9
deal
deal
w t12
deal
w t5
t12 t5 2
deal
deal
w t7
deal
deal
deal
w f1
deal
w t5
w t5
t7 t5 2
deal
deal
deal
deal
w t11
deal
w t1
deal
deal
deal
w f2
deal
w f3
deal
w f4
deal
w t6
deal
deal
deal
deal
deal
deal
deal
deal
w t6
t1 t6 2
deal
w f3
t6 f3
t6 f3
t6 f3
t6 f3
t6 f3
deal
deal
w f1
t9 f1
t9 f1
t9 f1
t9 f1
deal
deal
w f1
t4 f1
t2 t4 2
deal
w t5
t9 t5
deal
deal
w f8
deal
deal
w f4
t7 f4
deal
w t8
t4 t8 3
w f8
deal
deal
deal
deal
w t8
deal
w t10
deal
deal
deal
w f2
t5 f2
t5 f4
t1 f4
t1 f4
deal
w f5
deal
w t7
deal
w f2
t5 f2
t5 f2
t5 f4
t5 f4
w f4
deal
w t7
t4 t7
w t1
deal
deal
w t4
t1 t4 2
t8 t1 7
t1 t8 8
deal
deal
deal
deal
w f5
deal
w t6
deal
w f8
t8 f8
t1 f8
t7 t1 4
t2 t7
deal
w t9
t12 t9
w t10
t4 t10 4
w f3
t4 f3
t4 f1
deal
deal
w f1
t3 f1
t7 t3 2
t7 f8
t1 f8
t1 f8
t1 f8
t1 f8
t1 f8
t7 t12
t7 t8
t7 f7
t7 f4
t7 f7
t7 f8
t3 f4
t3 f4
t3 f4
t3 f5
t3 t5
t3 f1
t4 f1
t3 f7
t3 f3
t2 f7
t2 f3
t7 f3
t3 f3
t3 f6
t3 f5
t3 f2
t1 f7
t12 f7
t12 f7
t4 f7
t10 f6
t10 f6
t10 f6
t10 f6
t10 f6
t10 f6
t10 f6
t10 f6
t2 f6
t9 f6
t9 f6
t9 f6
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
t6 f7
t6 f7
t7 f7
t11 f7
t11 f7
t5 f2
t5 f2
t5 f2
t5 f2
t5 f2
t5 f2
expect won
