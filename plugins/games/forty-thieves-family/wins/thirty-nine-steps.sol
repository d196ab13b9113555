# A win at Thirty-Nine Steps.
game: thirty-nine-steps
seed: 1
t2 f1
t2 f2
t11 f3
t12 f4
t13 f5
t5 t6
deal
w t10
deal
w t2
deal
deal
deal
deal
deal
deal
deal
deal
w f4
t8 f4
t5 f4
w f4
t10 f4
t10 f4
t6 f4
t6 f4
deal
deal
w f1
t6 f1
deal
deal
deal
w t12
t13 t12
t7 t13
t7 f1
t7 t1
t4 t7
t4 t10
w t4
t9 t4
deal
deal
w f2
deal
deal
w f3
t12 f3
t12 f3
t12 f3
t1 f3
t1 f3
t3 f3
t9 f3
t10 f3
t10 f3
t3 f3
t5 f3
w t5
t12 t5
t11 t12
t11 f1
w t11
t9 f1
t8 t9
t8 t7
w t8
deal
w t5
t8 t5
t4 t8
t4 f1
t4 f1
t1 t4
t10 f1
t2 t10
t2 t5
w t2
t1 t5
w t1
w f4
deal
deal
w t8
deal
deal
deal
deal
deal
deal
w f5
t2 f5
deal
w f6
deal
deal
w f5
t1 f5
w t4
w f5
w t1
w t7
w t10
w t2
w t1
deal
w t4
t11 t4
t8 t11
t8 t7
w t8
t11 t7
w t11
w f2
deal
deal
w t7
deal
deal
deal
deal
w f6
deal
deal
w f2
t10 f2
t5 f2
t5 f2
t4 f2
t4 f2
t4 f2
t4 f2
w t4
w f2
deal
w t11
t3 t11
w t3
t8 t3
t1 t8
t1 t7
w t1
t8 t7
w t8
w f2
deal
deal
w f1
t11 f1
t11 f1
t11 f1
w t11
deal
w t5
t10 t5
deal
w t6
deal
w t10
deal
deal
w f7
w t5
deal
deal
w f7
deal
deal
deal
w f6
deal
deal
deal
w f7
t1 f7
t10 f7
t6 f7
t6 f7
deal
w f7
t4 f7
w t1
deal
w f7
w t4
deal
deal
w f4
deal
deal
w f7
t13 f4
deal
w f8
t7 f8
t7 f8
t7 f8
t7 f8
t7 f8
t7 f8
t7 f8
t7 f8
w f8
t9 f8
t1 f8
t12 f8
deal
w f6
t5 f6
t5 f6
t5 f6
t5 f6
t5 f6
t5 f6
t5 f6
t8 f6
deal
w f5
t4 f5
t2 f5
w f4
w f7
w f6
w f5
t3 f5
t3 f5
t11 f5
t13 f7
expect won
