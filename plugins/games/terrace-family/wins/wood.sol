# A win at Wood.
game: wood
seed: 1
t2 t4
deal
deal
w t2
t6 t8
t7 t4
deal
deal
w t6
t9 t8
deal
w t7
deal
deal
w t9
t1 t9
deal
w t1
deal
t7 t9
w t7
deal
deal
w t2
deal
deal
w t5
t3 t5
w t3
t7 t3
deal
deal
w t7
deal
w t3
t7 t3
deal
deal
w t7
t6 t7
w t6
deal
deal
deal
deal
w t1
deal
deal
deal
deal
w t5
deal
deal
w f1
t4 f1
t4 f1
t4 f1
deal
w t4
t6 t4
deal
w t6
deal
deal
deal
w t2
deal
w f2
deal
deal
w t6
t1 t4
t1 t6
w t1
deal
deal
deal
w f1
deal
deal
deal
w t5
deal
w f2
t3 f2
t3 f2
t3 f2
t3 f2
w t3
t1 t5
w t1
deal
w t5
deal
deal
deal
deal
w t1
deal
deal
w f3
t4 t6
deal
deal
deal
w f4
w t7
deal
w f5
t9 f5
t9 f5
t5 f5
t5 f5
t5 f5
deal
w t6
t5 f5
t5 f5
t5 f5
t5 t1
w t5
t7 t1
t7 f5
t7 f5
w t7
w f5
deal
deal
deal
deal
w f6
t3 f6
deal
deal
deal
w f1
deal
deal
w f6
t2 f6
t2 f6
t2 f6
w t2
t7 f6
w t7
deal
w f3
t8 f3
t8 f3
t8 f3
w t8
w f3
w t3
w t7
deal
w f4
w f4
t2 f4
w t2
t3 t2
w t3
w f1
t8 f1
w t8
t9 t8
w t9
deal
w t3
deal
w f2
deal
deal
w f1
t4 f1
w f1
r f1
r f7
r f3
w f7
w f6
w t3
w f5
w t8
w f7
w t4
t7 f6
t7 f6
w t7
t9 t7
w t9
deal
w t3
deal
deal
w f4
t5 f4
w t5
deal
deal
deal
w t9
deal
deal
w t4
deal
w f2
r f2
r f6
r f3
r f2
t6 f3
t7 f6
t6 f3
t6 f2
t5 f6
w t5
t2 f2
t2 f2
w t2
deal
w f4
deal
w f4
w f4
t4 f4
t4 f3
t6 f3
w f3
w t1
deal
w f4
t4 f4
t6 f4
deal
w f8
deal
w f7
t9 f7
t9 f7
r f7
r f8
w f7
t3 f7
t8 f8
t3 f7
t3 f7
t3 f7
t2 f7
t8 f8
t8 f8
r f8
t5 f8
t1 f8
t1 f8
t1 f8
t1 f8
t1 f8
t7 f8
expect won
