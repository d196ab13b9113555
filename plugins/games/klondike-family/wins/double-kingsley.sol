# A win at Double Kingsley.
game: double-kingsley
seed: 4
t3 f1
deal
deal
w f2
t7 t3
t7 f3
t7 t3
t7 f3
t6 t4
t5 t6
t5 t6
w t2
deal
w f1
deal
w t5
deal
deal
deal
deal
w t3
t5 t3 2
t5 t1
deal
w t4
deal
w f1
deal
deal
deal
deal
deal
deal
deal
deal
w f4
deal
deal
deal
deal
w f2
deal
w t1
t6 t1 3
t6 f2
t6 f3
deal
deal
w f5
t5 f5
t4 t5 3
t4 t5
t2 f5
t2 f3
t4 f5
t4 f1
t8 f1
t3 f1
t1 f1
t8 f1
t8 f6
t8 t2
f2 t2
t8 t2
w t8
w t4
t6 t8
t1 t4 5
deal
deal
w t1
t8 t1 3
t9 t8
t3 t9 5
t3 t1
f1 t1
f1 t4
t8 t4 2
deal
w t8
deal
deal
w f5
deal
f1 t9
w t9
w t9
deal
deal
w f1
w t9
w t9
deal
w t5
w t5
w t5
w t4
t4 t5 3
t4 f1
t8 t4 2
deal
w t1
deal
w f2
deal
w f5
t9 t1 5
t9 f5
t5 t7 4
t5 f5
t7 t5 5
deal
w f7
t1 f7
deal
deal
deal
w t8
deal
w f4
t9 t8 5
deal
w f2
t2 t1
t2 f4
deal
t1 t8 6
t1 f1
w f1
deal
deal
w t7
deal
deal
w f8
t8 f8
deal
t1 f5
w f5
t1 t6
t1 f5
t9 t1
t9 f4
t9 t4
t9 t3
t9 f6
t8 f6
t5 f6
w t3
w t9
deal
deal
w f3
deal
deal
deal
w f8
t8 f8
t4 f8
w t6
t2 t8
t2 f2
w t2
t4 f2
f1 t9
t7 t9 2
deal
deal
w f2
deal
w t1
deal
deal
t8 t7
t8 f4
w f3
t4 f3
t4 f2
t6 f2
t4 f1
t1 f1
t5 t4 5
t5 f2
t1 f2
f5 t1
f1 t1
f5 t5
f1 t5
f5 t1
f5 t5
f3 t5
f1 t1
f5 t1
t4 t5 2
t4 f3
f5 t9
t5 t9
t5 f4
t8 t1
t8 f4
t9 t5 2
t4 f4
t1 t8 2
t1 f1
t5 t4 4
t5 f1
t8 t1 3
w f4
t9 t5 3
t9 f4
t1 t6 4
t1 f1
t4 t9 6
t4 f1
w t4
w f2
t6 t1 5
t6 f4
w f4
w t8
w f3
w t2
w f8
w f7
t7 f7
t7 f6
t9 f7
t1 f7
t5 f7
t9 f5
t9 f8
w t6
t8 f8
t1 t2 5
t1 f1
t4 t6 2
t4 f1
t3 t1
t3 f2
t2 f5
t2 f7
t5 f5
t9 t5
t9 f3
w f3
w t3
w f8
t2 f5
t5 t6 3
t5 f3
t9 t5 2
t9 f6
w f6
t6 f6
t8 f6
t2 f8
t5 f5
t6 f7
t8 f7
t5 f7
t6 f6
t2 f5
t8 f6
t2 f7
t5 f5
t5 f7
t6 f8
t1 f3
t6 f6
t1 f5
t2 f6
t8 f8
t3 f3
t6 f8
t8 f4
expect won
