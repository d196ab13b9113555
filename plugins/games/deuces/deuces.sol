# A win at Deuces.
game: deuces
seed: 1
deal
w t9
deal
t4 t10
w t4
deal
deal
t1 t2
w t1
deal
deal
deal
deal
deal
w f1
deal
w f1
t9 f1
t9 f1
w t9
t4 t1
w t4
w t5
deal
deal
deal
w t5
t4 t5
w t5
deal
deal
deal
w f4
w t7
deal
deal
w t4
deal
w t5
w t5
w t4
deal
deal
deal
deal
deal
w f2
t9 f2
w t9
deal
deal
deal
deal
deal
deal
w t6
deal
deal
deal
w f3
deal
deal
deal
deal
deal
deal
w f8
w f2
deal
deal
w f1
t8 f1
w t8
deal
w f4
w f4
deal
t6 f2
deal
deal
w t1
deal
deal
deal
deal
w t10
deal
w f5
deal
deal
t6 f2
w t6
w f4
deal
deal
w f8
t7 f8
t7 f8
t5 f4
w t7
w t2
t5 f4
w f4
deal
w t7
deal
t8 t7
w t8
deal
w f5
w f5
w t8
w t1
deal
deal
deal
deal
deal
w f3
t2 f3
t2 f3
t2 t7
w t2
t7 f3
t7 f3
t7 f3
t7 f3
t8 f3
w f3
deal
w t4
deal
deal
deal
w t1
w t3
deal
w t7
deal
w t7
deal
deal
deal
deal
w f3
w f4
t6 f3
deal
deal
w f7
w t6
deal
w t5
deal
deal
w f6
deal
w f2
t2 f2
w t2
deal
w f2
deal
deal
w f2
t6 f2
w f2
w f2
w t6
deal
deal
w t9
deal
deal
w f7
t6 f7
deal
w f8
t5 f8
t5 f8
t5 f8
t5 f4
t5 f4
w t6
t5 f4
t3 t5
t3 t4
w t4
w t3
w t3
w f6
t7 f6
t7 f6
w t9
w f8
t3 f8
t3 f8
w t6
w t3
w f7
w f4
t1 f7
t1 f7
t1 f7
t1 f7
t1 f7
t8 f7
t3 f7
w t1
w f8
w f6
w f5
t10 f5
t10 f5
t10 f1
w t3
w f6
w f5
t3 f6
t4 f1
t5 f5
w f1
w f7
t4 f5
t2 f1
t4 f5
t4 f1
t6 f5
t4 f1
t6 f5
t9 f6
t9 f6
t9 f6
w f6
t1 f6
expect won
