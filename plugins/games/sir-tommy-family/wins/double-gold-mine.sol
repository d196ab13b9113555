# A win at Double Gold Mine.
game: double-gold-mine
seed: 1
deal
w t1
w t2
w t3
deal
w t4
w t5
w t6
deal
w t2
w t7
w t4
t2 t6 2
t4 t7 2
deal
w t1
w t3
deal
w f1
w t4
w t8
deal
w t3
w t4
w t8
w t1
t4 t8 2
deal
w t2
w t4
w t3
deal
deal
deal
deal
w t5
w t8
w t1
w t9
w t8
w f2
w t1
t1 t5 5
w t1
t3 t5 4
t5 t3 3
w t5
deal
w t8
w t8
w t4
deal
w f3
w f4
w f5
deal
deal
deal
w t7
t4 t7 2
w t4
w t2
t9 t2
t5 t9 7
w t5
deal
w f2
t3 f2
w t3
w f4
t7 f4
t7 f2
t3 t4 2
t3 f2
w t3
t6 f2
deal
w t7
w f2
w t2
w t7
deal
deal
deal
deal
deal
w t5
w f6
w f3
w t6
t1 f3
w t1
w t2
w t8
w t5
deal
w t3
t2 t3 5
w t2
w f3
t9 f3
w t9
w t7
t6 f3
t9 t3 2
t6 t2 2
w t6
w f5
t7 t6 7
w t7
w f1
w t5
t4 f5
t1 t4
w t1
t9 t5
w t5
t4 t5 3
f2 t9
w t9
w t4
f2 t2
f2 t9
f2 t8
t6 t8 2
t6 f5
t5 t3 2
t5 f5
deal
w t1
w f4
w f2
t6 f4
t6 f5
t3 t9 2
t3 f2
t9 t5 3
t9 f4
t5 t9 4
t5 f3
t7 t1
w t7
t6 f4
t9 t5 5
t9 f4
t8 t6 6
t8 f3
w f3
t8 f4
t8 f3
t7 f3
deal
deal
deal
deal
w f7
deal
w t7
w f7
w t1
deal
t2 t1 4
w t2
w f1
w t4
t9 t4 3
deal
w t4
w f7
w t7
t1 t7 6
t1 f3
w t7
t5 t9
t5 f7
w f7
w f7
w t2
w t8
w f3
w t1
w f1
w t8
w f6
t6 t7 3
t6 f1
t6 f2
t6 f7
t3 f1
t2 f1
t4 f7
t3 f2
t3 f1
t6 t8
t6 f1
t7 t2 6
t7 f2
t8 t7
t8 f7
t3 f2
t4 t3
t4 f1
t8 f2
t7 t8 3
t7 f1
w f1
t3 t4 2
t3 f2
t1 f2
t1 f1
t3 t1
t3 f2
t2 t3
t2 f6
deal
w t7
w t6
w f4
t7 f4
t4 t1 3
t4 f4
t6 f4
deal
w f8
t3 f8
t9 f8
t2 f8
t5 f8
t2 t3
t2 f8
t1 t6
t1 f7
t5 t9
t5 f8
t8 f8
w f7
t6 f8
w f8
deal
w f5
w f6
t3 f6
t9 f6
t2 f6
t5 f6
t2 f5
t5 f5
t8 f6
t1 f8
t5 f6
t7 f8
t8 f5
t5 f5
t5 f7
t8 f6
t1 f6
t4 f8
t7 f6
t8 f5
t5 f5
t8 f7
expect won
