# A win at General's Patience.
game: generals-patience
seed: 6
t3 f1
t4 f1
t7 f1
r f1
r f1
t1 f2
w t6
t2 t9
t3 t1
t7 t4
w f3
deal
deal
deal
w f4
deal
deal
deal
w f5
r f5
r f6
deal
deal
deal
deal
w f2
t9 f2
t9 t6
deal
w t9
deal
deal
deal
deal
t7 t9
t5 t7
deal
deal
w f3
deal
deal
w t9
t3 t9
deal
deal
deal
w t3
t4 t9
t4 t3
deal
t9 t3
t4 t8
deal
w t3
t2 t3
deal
deal
deal
w t5
w t5
deal
w t6
deal
deal
t2 t6
deal
deal
deal
t2 f5
deal
deal
deal
w f5
deal
deal
deal
w t1
w f1
deal
deal
deal
w t1
t9 f1
t5 t2
deal
deal
w t2
deal
w t9
w t9
deal
w f2
deal
deal
w f6
deal
w f2
r f2
t4 f2
deal
deal
w f3
t3 f3
w t3
deal
deal
deal
deal
w f7
w f7
deal
w t9
t1 t2
deal
w t2
t3 t9
deal
deal
w t2
t3 f5
deal
w f5
t3 t2
t3 f5
t3 f2
r f2
t3 t1
deal
deal
deal
w f5
deal
w t3
deal
deal
deal
w f4
t8 t7
t8 t3
deal
deal
w t4
t6 t4
t6 f7
t9 f7
deal
w f6
t6 f6
t9 f6
t6 f3
t6 f6
t9 f3
r f3
r f8
t4 f8
r f8
t9 f6
t9 f3
t4 f4
t4 f8
t9 f5
r f5
r f3
t8 f3
t6 f3
r f1
t1 f1
t9 f2
t4 f2
w f3
t9 t5
t9 f3
t3 f1
t1 t5
t1 f1
t9 f1
t4 f1
w f8
t6 f8
t6 t5
t1 t9
w t5
w f7
w f4
t8 f7
t6 t8
w f4
t1 f7
t1 f5
w t7
t6 t3
r f5
t5 f7
w f6
t2 f4
t4 f4
t2 f8
w f7
t2 f4
t7 f8
t2 f6
t5 f8
t7 f4
t5 f4
t2 f7
t7 f6
t7 f7
t5 f6
t3 f8
t2 f8
t5 f2
t2 f7
t3 f4
t4 f2
t5 f5
t3 f8
t9 f4
t8 f6
t9 f6
t8 f7
t6 f8
t1 f4
expect won
