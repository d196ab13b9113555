# A win at Maria.
game: maria
seed: 1
t2 t5
t1 f1
deal
w f2
deal
w f3
deal
w f4
t9 t5
t8 t5
t9 t4
deal
deal
w t4
t1 t9
t7 t2
deal
deal
deal
deal
w t6
deal
w t6
t1 t6
t7 t1
deal
w t4
deal
w t5
deal
w f3
t2 f3
deal
deal
w f1
t9 f1
t9 f3
t2 f1
t2 f1
t9 f1
t7 t9
t5 f3
deal
w t3
t7 t2
deal
w f1
w t7
deal
deal
deal
deal
deal
w f2
t8 f2
w t9
t8 t9
t8 f1
t6 f1
t6 t8
deal
w t9
w t7
deal
deal
deal
deal
w t5
w t8
deal
w t3
deal
deal
deal
w f4
deal
w f5
t7 f5
t7 f4
deal
w t6
deal
w f2
t1 f2
w f2
w t7
t1 t3
w t3
w t1
w t8
w f4
t4 f4
t2 f4
deal
deal
deal
w t5
deal
w t3
t7 t3
deal
deal
deal
w t3
t4 t7
t4 f2
deal
deal
deal
deal
deal
w f1
deal
deal
w f3
deal
deal
deal
w f6
deal
deal
w f6
deal
deal
deal
w f5
deal
w f2
deal
deal
w t5
t1 t5
t6 t1
f2 t9
t2 t9
t6 t2
t1 t2
t6 t1
f2 t4
t7 t4
t6 t7
t6 f7
t3 f7
t6 f3
w t6
w t7
deal
w f3
deal
deal
deal
w t6
deal
w t6
deal
deal
w f8
t5 f8
t3 f8
t5 f6
t3 f6
t5 f8
t3 f8
deal
w f5
t5 f5
t5 f8
t3 f5
t9 f5
t3 f8
t3 f5
t3 t2
t3 f1
deal
w f2
t9 f2
t9 f5
t3 f5
t3 t1
t8 t2
t8 f2
t9 f2
t9 f5
w t9
w t3
w t1
f8 t2
t4 t2
t4 f4
f1 t7
t8 t7
t4 t8
t4 t7
t8 t7
t4 t8
t5 t4
t5 f4
t5 f3
t5 f2
t1 f3
t1 f1
t9 f3
t9 f2
w t9
t1 f3
t3 f3
w t1
w t3
w f6
t6 t5
t1 t6
w t1
w f2
w f1
f8 t1
t3 t1
w t3
w t5
w f5
t9 f5
w t8
w t9
w t6
w f1
w f7
t3 f7
t1 f7
t1 f8
t2 f7
t1 f7
t2 f8
t2 f7
w t1
w f6
t4 f6
t4 f8
t2 f8
t6 f7
t2 f7
t7 f6
t5 f6
t5 f8
t7 f4
t5 f7
t6 f4
t2 f4
t7 f6
t6 f6
t7 f8
t6 f8
t7 f6
t7 f8
t8 f4
t5 f4
t8 f6
t9 f7
t1 f7
expect won
