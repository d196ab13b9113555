# A win at Foothold.
game: foothold
seed: 1
t6 f1
t5 f2
t4 t5
t4 f3
t3 t5
t7 f4
t7 t6
t1 t7
t3 t6
t8 t6
t1 t6
t8 t1
t7 t8
t7 t8
t7 f5
deal
w t6
deal
deal
deal
deal
deal
w t8
w t8
deal
w t6
deal
w t5
deal
w f1
t4 t5
t4 t8
t1 t4
t1 t4
deal
deal
w f3
t3 f3
t5 f3
t3 f3
t1 f3
t8 t3
t6 t1
t8 t3
t8 t3
deal
deal
w f3
deal
w t5
t6 t1
t6 t1
t6 t1
w t6
f3 t6
deal
deal
w f5
t2 f1
w t6
f5 t2
w t2
t8 t3
w t8
deal
w t4
deal
w f2
t2 f2
t2 f5
w f5
t5 f2
deal
t7 t5
t8 t7
t8 t7
t8 t7
t4 t8
t4 t8
t4 t8
t4 t8
w t8
t6 t4
t1 t6
t1 f2
t5 f2
deal
deal
w t1
t6 t1
t6 f3
deal
w t4
t6 t4
f3 t4
t1 t4
t6 f2
t1 t4
t1 t4
t1 t4
t1 t4
t6 t1
deal
deal
w f3
deal
deal
deal
deal
w f6
w f4
w t5
t2 f4
w t2
w t5
deal
w t3
t6 t3
t1 t3
w t1
t6 t3
deal
w f4
deal
deal
w t7
deal
w t5
deal
w f1
f5 t5
t1 t5
w t1
deal
w t6
w t6
deal
deal
w f6
deal
deal
w t2
deal
w t6
deal
w t7
deal
w t1
w t1
w t7
deal
deal
deal
w f1
w f1
deal
deal
w f7
deal
w t1
t8 t1
deal
w f7
deal
w t6
deal
deal
w f5
t2 f5
t8 t1
t8 t1
t8 t1
t8 t1
t8 t6
t1 t6
t8 f3
w t8
w f5
t4 f5
w f5
t4 f4
deal
w f2
t3 f2
t1 f2
deal
w t6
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
w t6
w t6
w t6
t5 f8
t2 f8
t2 f7
t2 f3
t5 f6
t5 f8
deal
w f6
t5 f6
t4 f6
t5 f4
t4 f8
t2 f6
w t2
deal
w f4
t5 f7
t5 f8
t5 f1
t5 f4
t3 f1
t1 f1
w f1
t6 f1
t8 f1
t6 f3
t5 f3
t5 f1
t6 t8
t6 t2
t6 t2
t4 f7
t4 f8
t1 f8
t4 f5
t4 f4
t4 f6
t1 f5
t1 t2
t1 t2
t1 t8
t1 t8
t6 t1
t8 f6
t2 t8
t2 f4
t6 t1
t6 t1
t6 t1
t6 t1
t6 t1
t6 f7
w f7
t3 f8
t8 f7
t3 f5
t3 f2
t8 f8
t3 f7
t3 f4
t3 f6
t1 f5
t2 f6
t8 f7
t1 f2
t7 f5
t1 f5
t3 f8
t5 f2
t1 f3
t1 t3
t1 f4
t7 f4
t2 f8
t7 f6
t7 f3
t7 f7
t2 f7
t3 f6
t7 f8
expect won
