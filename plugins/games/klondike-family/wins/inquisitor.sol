# A win at Inquisitor.
game: inquisitor
seed: 1
t4 f1
t2 t5
t6 t2
t3 t5
t2 t10 2
t9 t2
t9 f1
t5 t2 3
deal
w t8
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t5
deal
deal
w t3
t10 t3 3
t8 t10 2
deal
deal
w f1
t2 f1
t2 f1
t2 f1
t2 f1
deal
w f2
t10 t8 3
w t2
w t5
t8 t5 4
deal
deal
w t9
deal
w f2
t8 f2
t8 f3
t8 t7
deal
deal
w t10
w t4
t1 t10
t10 t1 3
deal
w t1
deal
w f3
deal
deal
w f3
deal
deal
t9 f3
t9 f3
deal
w f2
w f4
t1 f2
t1 f2
t1 f2
t1 f2
t9 t1
t9 f5
w t9
deal
t7 t9 2
t2 f5
t7 t2
t7 f6
t5 f6
t5 f5
t6 t7
t5 f5
t8 f5
t7 t9 2
t6 t4
t8 t6
t8 f1
t9 t8 6
t9 f6
t4 f1
t4 f1
t4 f1
t8 t4 6
t6 t8 2
t6 f7
t5 t8 5
t3 t5 5
deal
w f4
deal
w t5
deal
w f6
t8 f6
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
t8 f5
t7 t8
t7 f5
t7 f6
t5 t7 7
t5 f5
t7 t5 4
t7 f2
t7 f2
t7 f2
deal
w t7
w f2
t2 f2
w t2
t5 t2 4
w t5
t2 t5 5
t4 t2 7
w t4
deal
deal
deal
w f8
t10 f8
deal
deal
w f1
t1 f1
t10 t1
t10 f3
t10 f8
t9 f8
t10 f6
t10 f4
t7 f4
w f6
w t7
t4 t10 2
t2 f3
t2 f3
t2 f3
t2 f3
t2 f3
w f3
w t4
w t1
w f8
w f8
t6 f8
w t6
w t8
w t5
t3 t8
w t3
w t4
w t6
w f6
t1 f6
t1 f6
t6 f6
t6 f6
w f4
t9 f4
t10 f4
t10 f4
t10 f4
w t1
w f7
t7 f7
t5 f7
t5 f7
t5 f7
t5 f7
t5 f7
t5 f7
t5 f7
t1 f7
t4 f7
t4 f7
t2 t1
t2 f3
deal
w t2
w t4
w f8
t3 f8
t4 f8
deal
w f4
t8 f4
t8 f4
t8 f4
w f8
t1 f8
t2 f8
expect won
