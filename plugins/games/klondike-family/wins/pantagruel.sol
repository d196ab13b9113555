# A win at Pantagruel.
game: pantagruel
seed: 1
t4 t1
t5 t2
t3 t1
t4 t1
t2 t4 2
t4 t9 3
t6 t4
t3 t7
t4 t6 2
t7 t4 2
t7 f1
t9 t7 4
t7 t9 5
t7 f2
deal
w t3
t7 t3
t7 f3
t7 t2
t9 t7 6
deal
deal
w t2
deal
w t5
deal
deal
w f2
t1 f2
t5 t1 2
t8 t5
deal
w t3
deal
w t3
t8 t3
t8 f4
t1 f4
t8 f4
t2 t8 3
t9 t2
t9 f5
deal
deal
t9 t6
w t9
deal
w f3
t5 f3
t5 f2
w t8
t4 f2
t6 f2
deal
deal
w f1
t1 f1
t1 f4
t8 f1
t8 f4
t4 f4
t6 t4 3
t3 t6
t3 f2
t4 f4
t6 t3 2
t7 f4
t4 f2
t9 t7
t9 f2
t4 f4
t9 t4
t1 f1
deal
w t9
t8 t9 3
deal
deal
w t1
deal
deal
deal
w t7
t1 t7 2
t9 t1 5
w t9
t1 f1
t9 t1 2
t8 t9
t8 t2
deal
deal
deal
w f5
deal
w f6
deal
w t6
deal
w t1
deal
deal
w t4
t6 t4 2
t6 t2
t3 t4 4
t1 t2 7
w t1
w t6
t6 t8 2
w t6
t8 t1 3
w t3
t5 t8
f3 t2
w t2
deal
deal
w t7
t6 t7
t2 t6 3
w t2
deal
w t8
w t8
w f5
t6 t2 2
t6 f5
w f5
t1 f5
t2 t6
t2 f3
deal
deal
w f6
w t5
deal
deal
w f3
t3 t5 3
t2 t3
t2 f3
t4 f3
t4 f1
t2 t1
t2 f3
t4 f3
t2 f1
t2 f3
w t2
t4 f1
t4 f3
t2 t8 2
t2 f3
deal
deal
deal
w f2
t4 f2
t9 t4
w t9
deal
deal
deal
deal
deal
w f7
deal
deal
w f7
w f1
w t1
t4 f1
t2 f1
t5 t9 4
t5 f1
w t5
t4 f3
t2 f3
w t2
t3 t1
w t3
w f2
t4 f2
f5 t3
t5 t3
deal
w t5
deal
deal
w f6
deal
w t8
t1 t4 2
t3 t1
t3 f5
deal
w t5
deal
w f7
deal
deal
deal
deal
deal
deal
deal
w f8
t6 f8
t7 f8
t4 f8
t7 f7
t1 f7
t2 f7
t7 f8
deal
w f6
t1 f8
t1 f7
t4 f6
t7 f6
t7 f8
t1 f8
t3 f6
t7 f6
t7 f8
deal
w f5
t1 f6
t8 f5
t7 f6
t9 f5
w t5
w f8
w t1
w t2
w f4
w f7
t8 f7
t8 f5
t7 f5
t8 f6
t9 f7
t1 f4
t5 f7
t7 f4
w f7
t8 f5
t9 f8
t2 f4
t5 f8
t7 f8
t8 f7
t9 f6
t5 f6
t9 f5
expect won
