# A win at McClellan.
game: mcclellan
seed: 9
t7 f1
t8 f2
t7 t5
t8 t4
t8 t2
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
deal
w f3
deal
deal
deal
deal
w f1
t3 f1
t4 f1
t4 f1
deal
w t3
deal
w f2
w f2
w t4
w t4
t7 t4
deal
deal
deal
w f4
t8 f4
t2 t8 2
t2 t5
deal
w t3
deal
deal
w f4
t3 f4
t3 f4
t8 t3
t8 f4
t2 t8
t2 f3
t4 t2 4
t5 f3
t5 f3
t5 f3
t5 f4
t5 t8
deal
deal
w f4
deal
deal
deal
w t7
deal
deal
deal
w f1
t2 f1
t8 t2
t8 f1
t3 t8 2
t3 f4
t1 t3
t3 t5 2
t1 t3
t1 f5
deal
deal
w f6
deal
deal
w t1
deal
w t8
deal
deal
w f7
deal
w f4
deal
deal
deal
w t2
deal
w f4
deal
deal
deal
w f3
t6 f3
t6 t1
t6 t1
t4 t1
t4 f5
w t4
t6 f2
w t6
w t6
t1 f2
t1 f2
t1 f2
t1 f2
t1 f2
w t1
deal
w t2
deal
deal
w f5
t8 f5
t8 f5
t8 f5
w f2
w t8
t5 f2
t6 t5
t6 f2
w t6
w f7
t7 t8 2
t2 t7 4
t2 f1
t2 f1
t5 t2 2
t5 f2
w t5
deal
deal
w t3
t7 t3 4
w t7
deal
w f3
deal
deal
w f4
t1 f4
w t1
t2 t1 2
w t2
deal
deal
w f3
t7 f3
w f3
w t7
w f6
t6 f6
w f3
w t3
w t6
deal
w t1
deal
deal
w f3
deal
deal
w t5
deal
deal
w f7
deal
deal
w t8
deal
deal
deal
w f8
deal
w f8
t7 f8
deal
deal
deal
w f7
t3 f7
t3 f7
t3 f7
t3 f7
t3 f7
t3 f7
t3 f7
w t8
w f1
w t2
w t3
w f1
w t3
w t7
w f8
w t3
w f7
w f6
w f7
t3 f6
t3 f6
t3 f6
t8 f6
t8 f6
t8 f6
t8 f6
t8 f6
deal
w f8
t5 f8
t5 f8
t7 f8
w t4
w t2
w f6
w f5
w f8
t1 f8
t1 f8
t1 f8
t1 f8
t6 f5
t2 f5
t2 f5
t2 f5
t4 f5
t4 f5
expect won
