# A win at Emperor.
game: emperor
seed: 2
t1 f1
deal
w f2
t1 t8
t1 f3
t10 f1
t10 t1
t10 t1
t10 f4
t3 t10
t4 t10
t3 t1
t5 t8
t8 t5
t7 t5
deal
deal
deal
deal
deal
w f2
w f2
t2 f2
t6 t2
t6 t10
t8 t10
t6 t1
t6 t3
t4 t6
t4 f4
t4 t9
t8 t4
t2 t8
t9 t8
t9 t2
t2 t9
deal
deal
w t4
deal
deal
deal
w f5
deal
deal
deal
w f1
deal
w f5
w t5
t8 t9
t8 t2
deal
deal
deal
deal
deal
w f3
deal
w f6
deal
w t1
w t9
t6 t1
t8 t6
t8 t9
t2 t6
f2 t5
t8 t5
t2 t8
deal
t2 f1
t2 f7
deal
t7 t2
t7 f2
w f5
deal
deal
w f7
w t8
w f4
deal
deal
w f7
deal
w f5
t7 f5
w t7
w t7
f2 t7
t5 t7
t5 f2
deal
w t9
t2 t9
w t2
deal
w t3
deal
deal
w f5
w t10
deal
w t10
t5 t10
deal
w t4
t5 t4
t5 f5
t5 t2
deal
deal
w f5
w t3
deal
w t5
deal
deal
w f2
t10 t4
deal
w t8
deal
deal
deal
w f8
deal
w f1
w t10
deal
deal
w f6
t7 f6
t1 f6
t4 f6
t7 f4
t4 f1
t9 f1
t2 f1
t2 t3
w t2
deal
w t6
deal
deal
w f3
deal
deal
w f3
t1 f3
t1 f6
w f6
t9 f6
t3 f6
deal
w t2
t1 t2
t1 t9
t1 f1
t1 f6
w f6
t5 f6
t5 t1
t5 f8
w t5
w t9
deal
w f6
deal
deal
deal
deal
deal
w f8
w f4
deal
deal
w t6
t3 t5
deal
w t3
f1 t6
f5 t6
t9 t6
deal
deal
w t5
f1 t5
t4 t5
t4 f1
t4 t3
w t4
f1 t3
f1 t9
f1 t5
t10 t5
t10 f2
t2 f2
t2 f5
t10 t3
t10 f2
t10 f5
t2 f2
t7 t2
t7 f1
t9 f1
t3 t7
t3 f1
t3 t10
t3 f2
t8 f2
w t8
w f1
w f2
t1 f2
w t1
w t1
w t4
w f7
t5 f7
w t10
w f4
w f1
w f8
t2 f8
t5 f3
t6 f3
w t8
t3 t1
t9 t2
t7 t10
t9 t8
t9 f5
t9 f1
t3 f1
t3 t7
t3 f7
t5 f7
t6 f7
t1 f5
t9 f5
t9 f1
t9 f8
t5 f3
t9 f4
t5 f7
t10 f8
t2 f8
t6 f3
t10 f4
t8 f4
t5 f4
t8 f7
t10 f8
t6 f8
t5 f8
t6 f4
t4 f4
t10 f3
t6 f8
t8 f3
t1 f3
t1 f8
t10 f7
t6 f4
t8 f7
t4 f5
t7 f7
t8 f3
expect won
