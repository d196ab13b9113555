# A win at Forty Thieves.
game: forty-thieves
seed: 1
t1 t2
t7 f1
t8 f2
t8 f3
t9 f4
t6 t2
t7 t9
t10 t2
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f2
t4 f2
t8 f2
w f2
t2 f2
t2 f2
deal
deal
t2 f2
t2 f2
w f3
t8 t10
t7 t8
t2 t8
deal
deal
t7 t9
t4 t7
t2 t4
w t10
deal
t5 t10
t5 t9
t5 f5
w t9
deal
t6 t9
deal
w f5
deal
deal
w f1
t6 t5
t9 f1
t9 f1
t9 f1
t9 f1
t9 f1
t9 f1
t9 f3
t8 f1
t8 f1
t3 t8
t3 f1
t5 f1
deal
t5 f1
w t4
t1 t5
t1 t9
t1 t2
w t1
w t4
t8 t3
t2 t8
t2 t4
w t2
t8 t4
t10 t8
deal
deal
w t8
deal
deal
w t4
deal
deal
deal
deal
w f4
deal
w f6
deal
w t1
deal
deal
w t1
deal
t2 t1
deal
w f3
deal
deal
t8 f3
t8 f3
t10 f3
t10 f3
deal
deal
w f6
deal
deal
deal
t10 f3
w t2
w t4
w t8
deal
deal
w f3
deal
t5 f3
w t1
w t5
t2 f3
t7 f3
w t2
deal
t10 t7
w t6
w t5
deal
w t6
w t6
deal
deal
w f7
deal
deal
w f7
deal
deal
deal
w f5
t4 f5
t4 f5
t4 f5
t4 f5
t4 f5
t4 f5
deal
deal
deal
w f7
t6 f7
t6 f7
t6 f7
t6 f7
deal
w f7
t8 f7
deal
w f2
t4 f5
t4 f5
w t6
t3 t8
t2 f5
w t2
w t3
w f5
t7 t9
w t7
deal
deal
w f2
t3 f2
w f2
t4 t10
t3 t4
t3 t6
t10 t3
deal
deal
deal
w f8
w t8
w t6
t10 t6
w t10
t3 t6
t8 t3
t8 t4
w t8
t3 t4
w t3
deal
w t10
deal
w t2
w t2
w t9
w t6
w t7
w f8
w f4
t3 f4
w f4
w f7
t2 f4
t2 f4
t2 f4
t4 f7
t4 f7
t4 f7
t7 f4
t7 f4
w f4
t5 f4
t5 f4
t9 f8
t9 f8
t9 f8
t9 f8
t6 f8
t6 f8
t6 f8
t6 f8
t6 f8
t6 f8
w f8
w f6
t10 f6
t10 f6
w t2
w f6
t1 f6
t1 f6
t1 f6
t1 f6
t1 f6
t8 f6
t2 f6
expect won
