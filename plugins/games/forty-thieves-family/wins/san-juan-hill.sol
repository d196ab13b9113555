# A win at San Juan Hill.
game: san-juan-hill
seed: 1
t5 t4
deal
deal
deal
deal
w f2
w t4
t2 f2
deal
deal
w f1
deal
deal
deal
deal
deal
w f3
deal
deal
w f4
t8 f3
t5 f4
deal
deal
w f5
t2 t5
w t2
deal
w t3
deal
deal
w t6
deal
deal
w f1
deal
deal
w f8
deal
deal
w f4
deal
deal
deal
w f1
w t7
deal
w f2
t4 f2
t4 f2
t4 f2
t4 f4
t4 t7
t3 f1
t3 f1
t4 t8
w t4
w t7
w f4
w f1
t8 f1
t8 f1
t8 f5
t4 t7
t9 t4
t9 f2
t9 f5
deal
deal
deal
w f7
deal
w f2
deal
w f3
t6 f3
t6 f3
t6 f4
t6 t5
deal
w t4
deal
deal
w f1
deal
w f3
deal
w t6
deal
w t6
deal
deal
w t10
deal
w f6
deal
deal
deal
w f7
deal
w f4
deal
w t3
deal
w f6
deal
deal
w f2
deal
deal
w f2
t1 f2
t1 f4
t1 f5
t9 f5
t10 f4
t10 t9
t5 t9
t5 f4
t5 f4
t5 f4
w t5
f2 t5
f2 t5
f2 t5
f2 t5
w t5
t10 f2
t10 f1
t3 f1
t3 f1
w t3
t8 t10
w t8
w t1
deal
deal
deal
w f7
t1 f7
t1 f7
w t3
f2 t1
t5 t1
t5 f2
t5 f2
t3 f2
t3 f2
t3 f2
t3 t4
w t4
w t3
w t8
w t3
w t9
w t8
w f3
t2 f3
t2 f3
t2 f7
w t2
w f5
w f7
w f8
t2 f8
w f8
t7 f7
t7 f7
t7 f3
t8 f7
t7 f3
t8 f7
t7 f3
t8 f7
t10 f5
t10 f5
t4 f5
t4 f5
t4 f5
t4 f5
t7 t9
t7 f6
t6 f6
t6 f6
t6 f6
t1 f6
t1 f6
w f6
t5 f6
t5 f6
t5 f6
t7 f8
deal
w f8
t9 f8
t9 f8
t9 f8
t9 f8
t3 f8
t3 f8
expect won
