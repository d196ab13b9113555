# A win at Zebra.
game: zebra
seed: 1
t2 t4
t2 t4
t6 t8
t6 t1
t2 t6
t7 t8
deal
w t2
t7 t2
t7 t2
t7 t1
t7 t1
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t6
deal
w t2
deal
w t5
t3 t5
w t2
w t6
deal
w t7
deal
deal
w t2
w t2
deal
w t6
deal
deal
deal
deal
deal
deal
w t5
t3 t5
deal
deal
w t2
deal
w f1
t1 f1
t1 f1
w f1
t6 f1
t6 f1
t6 f1
t5 f1
t5 f1
t3 f1
deal
deal
w f2
t7 f2
t7 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
deal
w t6
deal
w t6
deal
deal
deal
w f4
t7 f4
deal
deal
w f3
t2 f3
w f3
deal
deal
w f6
deal
deal
deal
w f3
t4 f3
t4 f3
t4 f3
t7 t4
w f3
deal
w t4
deal
deal
deal
w f7
deal
w t5
deal
deal
deal
w f1
t3 f1
deal
deal
w f4
t7 f4
deal
deal
deal
w f5
deal
deal
w t1
deal
deal
deal
w f3
t2 f3
w f3
deal
deal
w f4
t4 f4
t4 f4
t4 f4
t5 f4
t5 f4
t5 f4
t2 f4
w t5
deal
w t8
t7 t8
deal
deal
deal
w f8
deal
w f3
deal
deal
w f6
t8 f6
t8 f6
t8 f6
t4 f6
deal
w f6
t2 f6
t2 f6
w t2
w t8
w f5
t1 f5
t1 f5
t1 f5
t6 f5
t6 f5
t6 f5
t6 f5
w f8
t7 t1
t7 t6
w f5
t4 f5
t7 f5
t7 t5
deal
w f7
deal
t2 f7
t2 f7
t8 f7
t8 f7
t8 f7
t3 f7
t2 t4
t2 f6
t7 f6
t3 f6
t3 f8
t6 f8
t6 f8
t3 f8
t4 f8
t4 f8
t8 f8
t5 f8
t5 f8
t5 f8
t2 f7
t7 f7
t1 f7
t1 f7
expect won
