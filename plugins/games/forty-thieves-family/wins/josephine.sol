# A win at Josephine.
game: josephine
seed: 1
t7 f1
t8 f2
t8 f3
t9 f4
t7 t9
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
t10 f2
t6 f2
t1 f2
t2 f2
t9 t2 2
t8 t10
t10 t8 2
deal
deal
w f3
t9 f3
t10 f3
deal
deal
w t8
t9 t8
t3 t9
t7 t3
t2 t3 3
t7 t3
t1 t7
t1 f3
t5 f3
t5 t3
t5 f5
deal
w t3
t6 t3
t3 t6 9
t9 t3
t2 t9
t1 t2
w t1
t2 t1 2
t4 t2
t9 t4
t4 t9 2
t4 t10
t3 t4 2
deal
deal
w f5
deal
deal
w f1
t6 f1
t6 f1
t6 f1
t6 f1
t6 f1
t6 f1
t6 f1
t6 f1
t6 f1
t6 f1
t5 f1
w t5
deal
w t9
w t9
deal
deal
w t8
deal
deal
deal
w f3
w t1
t8 t10 3
t8 f3
t8 f3
deal
w t8
deal
deal
w f4
deal
w f6
deal
w t5
deal
deal
w t5
t1 t5 4
w t1
deal
deal
w t10
t8 t10
w t8
t5 t8 7
w t5
deal
deal
deal
deal
w f6
deal
deal
w t8
deal
w t2
t3 t2
w t3
deal
deal
w f3
t7 f3
w t7
deal
w t9
deal
w t6
deal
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
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
w t8
w f5
deal
deal
w f3
deal
w f7
deal
w t3
t6 t3 3
w t6
deal
w f2
deal
deal
w f2
t8 f2
w f2
w t8
deal
w t2
deal
w t4
deal
w f8
t10 t2 7
w t10
deal
deal
w t6
w t10
t5 t6
w t5
w t7
w f7
t3 f7
t3 f7
t3 f7
t3 f7
t3 f7
w t3
w f8
w f4
t1 f4
w f4
w f7
t2 f8
t2 f8
t2 f8
t2 f8
t2 f8
t2 f8
t2 f8
t2 f8
t2 f8
t2 f8
t2 f3
t4 f7
t4 f7
t4 f7
t6 f4
t6 f4
t6 f4
t3 f4
t8 f4
w f4
w f8
w f6
t7 f4
t7 f4
t10 f6
t10 f6
w t1
w f6
t9 f6
t9 f6
t9 f6
t9 f6
t9 f6
t5 f6
t1 f6
expect won
