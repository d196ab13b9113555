# A win at Streets.
game: streets
seed: 1
t5 t6
t7 f1
t8 f2
t8 f3
t9 f4
t5 t10
t5 f5
t3 t5
t7 t1
deal
t2 t7
t3 t5
t8 t10
w t1
deal
deal
t8 t7
t9 t8
t9 t10
deal
deal
deal
w t5
t2 t5
deal
w t1
deal
w t9
deal
w f2
t4 f2
deal
deal
w f3
t10 f3
t10 f2
t9 f2
deal
w t5
deal
w t5
deal
deal
deal
w f5
deal
deal
w f1
deal
deal
deal
deal
w t2
deal
w t9
deal
deal
deal
deal
w f4
deal
w f6
deal
deal
w t9
deal
deal
deal
w f3
w t4
deal
w t1
deal
w t3
deal
deal
w f6
deal
deal
w t10
deal
deal
deal
deal
w t8
t6 t8
t6 t7
t6 f1
t9 f1
t9 t8
deal
w f2
t7 f2
deal
w t9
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
t10 f5
t10 f1
t8 f5
t10 t5
f1 t5
t1 t5
t1 f1
t1 f5
deal
deal
deal
w f7
t5 f7
t9 f7
deal
w f2
deal
deal
deal
w t3
deal
w t3
deal
deal
w f8
deal
w t5
w t6
f2 t2
t1 t2
t1 f2
t1 t4
t1 f3
t8 f3
t8 f5
t1 t2
w t1
w t4
w t1
t6 t1
f1 t2
t5 t2
t5 f1
t5 f7
t5 f3
t7 f3
t10 f3
t7 f2
t4 f2
t7 t1
t7 f1
w t7
t5 f5
t3 f3
t4 f3
t3 f2
w f2
deal
w f1
t7 f1
w t7
t6 t7
t6 f7
w t6
w t9
t5 f1
t1 f1
w t1
t10 t9
t10 t5
w t10
w f3
t4 t10
t4 f3
w t1
t8 t1
w t8
w f5
w f5
t4 f5
t8 f5
w t8
w t2
f7 t1
t8 t1
t3 t8
t3 f2
t3 t10
w t3
f7 t3
w t3
w f8
t2 f8
t9 f8
w t6
w t7
w t5
w t9
w f4
t9 f4
w f1
t8 f1
w t8
w f6
t2 f6
t2 f4
t1 f4
t3 f8
t3 f7
t1 f7
t9 f6
t2 f6
t2 f4
t1 f4
t9 f8
t2 f7
t3 f8
t1 f7
t4 f8
t2 f4
t2 t3
t2 f6
t5 f6
t5 f8
t1 f8
t5 f7
t1 f7
t6 f6
t3 f6
t6 f4
t5 f4
t5 f7
t7 f6
t7 f4
t5 f1
t10 f8
t1 f8
t1 f7
t8 f8
t10 f6
w f5
t7 f6
t10 f4
expect won
