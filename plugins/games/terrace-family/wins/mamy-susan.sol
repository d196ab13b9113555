# A win at Mamy Susan.
game: mamy-susan
seed: 1
t7 f1
t8 f2
t8 f3
t9 f4
t10 t7
t1 t10
t1 t3
t5 t6
t5 t7
t5 f5
t8 t1
t8 t2
t6 t8
t6 t2
t6 t1
t8 t2
t6 t8
t6 t9
t3 t6
t3 t5
t3 t5
t8 t3
deal
deal
w t2
deal
w f2
t4 f2
t4 t8
t4 t3
deal
deal
w f3
t9 t4
deal
deal
deal
w t2
w t10
deal
deal
w f5
deal
deal
w f1
t1 f1
t2 f1
t1 f2
t2 f2
t7 f1
t1 t7
t1 t10
t9 t1
t9 f3
t2 t4
t2 t1
t9 t1
t7 t10
t7 f2
t7 t9
t7 t3
t7 f1
w t7
t9 f1
t2 t9
t2 t3
t9 t3
t1 t9
t1 f2
t1 f1
w t1
t2 f1
t2 t6
t2 t3
t10 t2
t4 t3
t9 t4
t10 t9
t10 t1
t10 f2
t2 t9
w t2
t10 t6
t10 f3
t9 f3
t3 f3
t1 f3
t1 t6
w t1
w t9
t2 t10
t3 t2
t3 f3
t3 f2
r f2
t3 f1
r f1
t4 t2
deal
deal
deal
deal
deal
w t2
deal
w t6
deal
deal
w t4
deal
w f4
t1 f4
w t1
deal
w f6
deal
w t5
w t5
deal
w f4
t9 f4
t4 f4
t10 t5
t10 f3
w t10
t9 t6
w t9
t10 t6
w t10
deal
deal
w t8
deal
w t2
deal
w t6
t1 t6
t4 t1
t4 t10
t3 t4
t3 f1
t1 t10
t3 t1
t3 t8
w t3
deal
w t1
t4 t1
deal
w t4
deal
w f6
deal
deal
deal
deal
w f1
deal
w f3
t8 f3
w f3
r f3
r f5
w f5
deal
deal
deal
deal
deal
w f7
deal
deal
w f7
w t1
w f5
t3 t1
deal
deal
deal
w f6
deal
w t1
w t3
deal
deal
w f7
deal
deal
deal
deal
deal
deal
deal
w f8
t9 f8
t6 f8
t2 f8
t6 f7
t6 f8
deal
w f6
t2 f6
t2 f8
t6 f5
t6 f8
w f2
w t7
w t9
deal
w f4
t1 f4
t2 f5
w t2
t5 f5
t5 f4
t1 f5
t1 f4
t3 f2
w t3
t5 f5
t5 f4
t1 f5
t1 f4
t1 f2
w t1
w t2
t4 f5
r f5
r f6
w t4
w f7
w f7
w f6
t6 f6
t10 f7
t1 f7
w f7
t3 f7
t9 f7
t5 f7
t5 f4
t10 f8
t6 f8
t7 f8
t10 f6
t6 f6
t6 f8
t2 f8
t2 f7
t7 f6
t8 f6
t4 f6
t8 f8
expect won
