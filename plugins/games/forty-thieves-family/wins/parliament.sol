# A win at Parliament.
game: parliament
seed: 1
t1 t2
t1 t6
t4 t1
t4 t2
t4 t3
deal
deal
w t4
w t4
deal
w t4
deal
w t2
deal
deal
deal
deal
w t3
t1 t3
t1 t4
t8 t4
w t2
deal
deal
deal
w t7
t8 t7
deal
w t7
deal
w t3
t6 t3
t6 t4
deal
deal
deal
deal
deal
w t8
t6 t8
w t6
deal
t4 t6
deal
w t6
deal
w t4
deal
deal
w t4
deal
deal
deal
deal
deal
w t8
deal
deal
w t6
w t4
deal
w f2
deal
deal
w f1
t2 f1
w t2
deal
deal
deal
deal
deal
w f3
deal
deal
w f4
deal
deal
w f5
w t8
t7 f4
t7 f1
deal
w f1
t3 f1
deal
deal
deal
w f1
deal
w f5
deal
w t3
w t3
deal
w f8
t2 f8
deal
w t1
w t1
deal
w f4
t4 f4
t7 t4
t7 f4
w t8
w f8
w t8
w t1
t4 f8
t3 t4
t3 f8
t3 f4
deal
deal
w t5
t7 t5
deal
w f5
t2 t4
t2 f5
t6 t2
t6 f5
deal
w t2
deal
deal
deal
w f7
deal
deal
deal
deal
deal
w t5
t7 t5
deal
w t1
deal
w t8
w t7
deal
w t8
w t8
deal
deal
deal
deal
deal
deal
w f3
deal
w f4
deal
deal
w f2
deal
t4 f2
t8 f3
t8 f2
t3 f1
t4 f3
t3 f4
t8 f2
t8 f5
t4 f3
t4 f2
t4 f5
t1 f3
t4 f1
t4 f4
t3 t4
t3 t7
t1 f3
t3 f2
t5 f3
t1 t5
t1 f3
t1 t3
t4 t3
t4 f3
t5 t3
t5 f1
t7 f1
t7 f1
t1 t7
w f6
w t5
f2 t3
t6 t3
t6 f2
t6 f2
w t5
w f3
w t1
w f4
w f1
w f7
w f3
w t3
w f6
w f5
w t5
t6 t3
t6 f2
deal
w f2
t2 f6
t1 f4
deal
w f5
t7 f2
t6 f2
t7 f4
t7 f7
t7 f8
t5 f8
t3 f7
t2 f6
t3 f6
t2 f7
t2 f7
t8 f7
t8 f7
t3 f6
t3 f6
t5 f6
t8 f6
t3 f8
t3 f7
t5 f8
t6 f6
t8 f8
t3 f5
t5 f7
t4 f8
t8 f6
t5 f7
t5 f8
t4 f6
t1 f7
t3 f5
t8 f5
expect won
