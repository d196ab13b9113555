# A win at Double Trigon.
game: double-trigon
seed: 1
t7 t6
t7 f1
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
deal
deal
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
deal
w f2
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f2
t8 f2
deal
deal
w f2
deal
deal
deal
deal
deal
deal
deal
w f2
t8 f2
t8 f3
deal
w f4
deal
deal
w f3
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
w f4
t8 f3
t3 f3
deal
w f1
deal
deal
deal
deal
w f1
t4 f1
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
deal
deal
deal
deal
deal
w f2
deal
deal
w f3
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
deal
deal
deal
w f5
deal
deal
w f1
t8 f1
deal
deal
deal
deal
deal
w f5
t4 f5
deal
w f2
deal
deal
deal
deal
deal
w f2
t4 f2
deal
deal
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
w f5
t3 f5
deal
w f4
deal
deal
deal
deal
deal
deal
deal
w f3
deal
w f1
t9 f1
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
deal
deal
deal
deal
deal
deal
w f4
t6 f4
t6 f3
t5 f3
t6 f3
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
w f3
t7 f3
t7 f6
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
w f2
deal
w f6
deal
deal
deal
deal
w f6
deal
deal
deal
deal
deal
w f2
deal
w f1
deal
deal
deal
deal
w f1
deal
deal
w f2
deal
deal
deal
deal
deal
deal
w f3
deal
w t3
t2 t3
deal
deal
deal
deal
deal
deal
w t4
deal
deal
deal
deal
w t1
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
deal
deal
deal
deal
deal
deal
w t1
deal
deal
deal
deal
deal
deal
deal
deal
w t5
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t1
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t1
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
deal
w t7
deal
w t9
t6 t7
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
deal
deal
deal
deal
deal
w t6
t4 t3 2
t9 t4 2
t6 t4 2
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
deal
w t6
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
deal
deal
deal
w t9
t6 t9 4
t6 f4
t9 t6 6
t9 f7
t5 f7
t5 f7
w f7
t5 f6
t9 f5
w f5
w f6
w f7
t9 t4
deal
deal
deal
deal
w f4
deal
deal
deal
deal
w f4
w f4
deal
deal
deal
w f4
w f4
t5 f4
t1 t2 5
t9 t1
t7 t9 3
t7 f8
t2 f8
t2 f8
t2 f8
t2 f8
t2 f8
t2 f8
t6 f8
t6 f8
t6 f8
t6 f8
t6 f8
t6 f8
t7 f7
t9 f7
t9 f7
t9 f7
t9 f7
t8 f7
t8 f7
t5 f7
t9 f6
t3 f6
t3 f5
t8 f6
t3 f5
t4 f6
t3 f5
t4 f6
t3 f5
t4 f6
t4 f5
w f6
t1 f5
t4 f6
expect won
