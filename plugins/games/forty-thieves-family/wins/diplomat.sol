# A win at Diplomat.
game: diplomat
seed: 1
t3 t5
t4 f1
t7 t8
deal
deal
w t4
deal
w t5
deal
deal
w f2
deal
w f3
deal
w f4
deal
deal
t1 t5
deal
deal
deal
deal
deal
w t7
t6 t7
t6 t1
deal
deal
deal
w f3
t4 f3
deal
deal
w f1
t3 f1
t4 f1
t3 f1
t4 t3
t1 t3
t1 t6
t1 f1
t4 t3
t5 t1
deal
deal
w f1
t3 f1
w t3
deal
w t1
w t1
t6 t4
w t5
t7 t4
deal
w t4
deal
w t1
deal
deal
w f2
t2 f2
t2 f3
t2 f1
t5 f3
t2 t4
w t2
w t5
t7 t2
deal
w t2
deal
t4 t8
deal
deal
deal
deal
w t3
deal
deal
deal
w f4
deal
w f5
t1 f5
t1 f4
t1 f2
t1 f2
w f2
t1 t8
t7 t1
t7 f6
deal
w t1
t7 t3
w t7
w t3
w t1
w t8
w t7
deal
w f4
t5 f4
t3 t5
t3 f4
deal
deal
deal
w t5
t3 t4
deal
deal
deal
deal
w f6
t5 t8
deal
deal
w t5
deal
deal
deal
w f1
deal
w t3
deal
w f3
deal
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
t5 f5
t5 f5
t5 t4
t5 f2
t5 f2
t5 f1
w t5
t1 f2
t6 t5
t6 f3
w t6
w f2
w t4
t1 t5
t1 f2
w t1
deal
w t2
deal
w f1
deal
w f7
deal
w f3
t8 t1
f4 t3
t8 t3
t8 f5
t8 f5
deal
deal
deal
deal
deal
deal
w f8
t7 f8
t7 f8
t1 f8
w t7
t3 f8
t3 f4
w t7
deal
w t1
t3 t8
t3 f5
deal
w f4
t2 f4
t2 f5
t5 f5
t5 f5
w t5
t2 t5
f1 t6
t2 t6
w t2
w t6
f3 t3
t8 t3
t8 f3
t8 f3
t5 f3
t5 f3
t5 f3
t2 f3
w t2
w f1
t8 f1
t8 f2
w t6
w f5
w t2
w f7
w t5
w t7
w t2
t1 t4
t1 f7
w t1
w f6
t4 f6
t4 f6
t4 f8
t4 f8
w f5
w f6
w f7
w f7
t3 f6
t3 f7
t3 f4
t4 f6
t6 f7
t7 f6
t8 f8
t3 f6
t4 f8
t4 f4
t2 f4
t6 f7
t6 f6
t7 f8
t2 f4
t3 f8
t5 f6
t6 f8
t7 f7
w f7
t1 f8
t2 f2
t5 f7
t5 f4
t6 f6
expect won
