# A win at Napoleon's Square.
game: napoleons-square
seed: 1
t1 f1
t2 f2
t3 f3
w f2
t12 t4
t4 t12 2
t4 f4
t9 t4
deal
deal
w f4
deal
deal
deal
w t1
deal
deal
w t7
deal
deal
w f1
t2 f1
t1 f1
t11 f1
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
w f3
deal
w f5
w f1
t3 f1
t3 f6
t7 f5
w f4
t7 f5
deal
w t2
deal
w t1
deal
w t2
deal
w t6
t2 t6 3
t5 t2
t5 f1
t5 t4
t4 t5 3
w t4
w t2
w f1
t11 t4 2
t5 f1
t11 f1
deal
w f4
t11 f4
t6 t11 5
deal
w t12
deal
w f1
deal
deal
w f6
deal
deal
w f5
t2 f5
t2 f5
t2 f5
t10 t2
t10 f2
t12 f2
t12 f2
t12 f2
t12 f2
t7 f2
w f2
t2 f2
w t2
w t7
deal
w t8
t3 t8
w t3
w t2
w f5
t3 f5
t8 t3 3
deal
w f1
deal
w t3
t6 t3
t4 t3 4
w t4
w t11
w f3
t1 f3
t1 f3
t9 t1
deal
w t11
deal
deal
deal
deal
w f7
deal
deal
w f7
w t5
deal
deal
deal
w f6
deal
deal
deal
w f7
t6 f7
w t12
w t10
t9 t12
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
deal
w f6
deal
w f3
t10 f3
t10 f3
t5 f3
t5 f3
t5 f3
t5 f3
t8 t5
t8 f8
t3 f8
t3 f4
t9 f8
t3 f4
t4 f8
t3 f4
t8 f8
t3 f4
t10 f8
t3 f4
w f2
w f8
t3 f4
t12 f8
t3 f4
t12 f8
t3 f4
t12 f8
w t3
w t4
w t3
w t5
w f2
w t7
w f6
w f7
w f7
t6 f7
t5 f7
t5 f7
t3 f7
t3 f7
t1 f7
t1 f2
t1 f6
t4 f7
t11 f6
t11 f6
t11 f6
t11 f5
t12 f6
t2 f5
t11 f6
t2 f5
t11 f6
t7 f5
t11 f6
expect won
