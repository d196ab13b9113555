# A win at Indian.
game: indian
seed: 1
t8 f1
t8 t5
t7 t8
t9 t10
t9 t5
t9 t8
t4 t9
t7 t4
deal
deal
w t4
t10 t4
w t10
deal
w t9
t1 t9
t1 t7
deal
t7 t1
deal
deal
w t4
deal
w f2
deal
w f3
deal
w f4
t7 t4
t5 t7
t5 t1
t5 t8
t5 f5
t6 t1
t9 t6
t9 t5
t6 t5
t6 t9
w t6
deal
deal
deal
deal
deal
deal
deal
w t5
t2 t5
t2 t3
t5 t3
t10 t3
t10 t5
t10 t8
t2 t3
w t2
t4 t3
t1 t8
t7 t1
w t7
deal
w t6
deal
w t3
deal
w f3
deal
deal
w f1
t1 f1
w t1
deal
w t5
t4 t5
t4 t10
deal
w t10
deal
w t3
deal
w t4
deal
w f5
w f5
deal
w t9
deal
w f2
t1 f2
t3 f2
t6 f2
t3 t6
t3 t10
t6 t10
t6 t5
t6 t4
w t6
w t4
w t3
w f3
t1 f3
t10 f3
t3 f3
t10 f2
t4 t10
t4 f3
t5 t3
t1 t10
t1 t5
deal
w t1
deal
w t8
deal
w t5
deal
deal
w t3
deal
w t4
f2 t4
deal
deal
deal
w f4
deal
w f6
w f2
deal
w t2
deal
w t3
w t3
w t2
deal
deal
w t7
deal
w f1
deal
w t10
deal
w t6
deal
deal
w f6
deal
deal
w f5
t5 t4
t3 t10
t3 t4
t3 f5
t5 f5
t3 t5
t3 f5
t3 f3
w f3
deal
deal
deal
w t9
t1 t9
w t1
w t1
deal
deal
deal
w t5
deal
deal
w f7
t4 t5
t10 t5
t4 f1
w t4
deal
deal
w f7
deal
deal
deal
deal
w t9
w t10
t8 t10
t8 f4
deal
deal
w f7
t8 t4
f4 t4
t10 t4
t10 f6
deal
t10 t8
t5 t8
t5 t10
t8 t10
t8 f7
t5 f7
t5 f1
w t2
t5 t9
t5 f5
f1 t9
t8 t9
t8 f1
deal
deal
deal
deal
deal
deal
w f8
t4 f8
t4 f4
t10 f8
t4 f8
t10 f4
t9 f4
t10 f8
deal
w f6
t4 f6
t4 f4
t8 f2
t9 f8
t4 f1
t10 f6
t10 f8
w t1
w t1
w t6
deal
w f4
t8 f1
t10 f2
t10 f1
w t10
w f3
w t10
t3 f2
t6 f3
w f3
w t8
w f2
w f7
w f6
t4 f6
t9 f7
t2 f7
t4 f7
t9 f4
t2 f4
t9 f5
t4 f4
t4 t6
t4 f8
t5 f8
t1 f1
t5 f7
t9 f8
w t4
w f6
t1 f7
t2 f5
t2 f2
t3 f6
t3 f4
t5 f1
t5 f7
t6 f5
t6 f2
t9 f6
t4 f5
t7 f6
t9 f4
t3 f3
t3 f8
t1 f1
t1 f2
t5 f4
t6 f5
t8 f6
t10 f8
t7 f1
t9 f8
t10 f7
expect won
