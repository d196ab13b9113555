# A win at Club.
game: club
seed: 1
t6 f1
t7 t10
t4 t7
t4 f2
t9 t8
w t9
t11 t2
t1 t2
t1 t2
t11 t2
t3 t1
t6 t3
t6 t4
t8 t6
t5 t6
deal
w t4
deal
deal
w f3
deal
w f4
deal
w f5
w t10
deal
w t6
t11 t6
t7 t11
t7 t1
t7 t10
t5 t7
t11 t1
deal
w t11
deal
deal
deal
deal
deal
deal
deal
w t4
deal
w f4
deal
deal
w f1
t9 f4
t9 t4
deal
w t2
deal
w t2
deal
deal
deal
deal
deal
w f3
w t7
w f2
w t8
t1 f3
w f3
w t1
w f3
t10 f3
t9 t10
w t9
t11 t2
w t11
t9 t11
w t9
w f2
deal
w t3
deal
f4 t4
w t4
deal
w t2
deal
w t11
t8 t11
deal
deal
w t11
w t10
deal
w f1
deal
deal
w f5
deal
w f6
t1 f5
deal
deal
w f5
t1 t2
t1 f5
t6 t1
t6 t11
t6 f3
t6 t8
w t6
w f5
deal
deal
deal
w t10
deal
w t1
w t5
deal
deal
deal
w f6
w t9
f2 t10
t4 t10
t4 f4
t2 f4
t4 f1
t2 f1
t4 f4
t4 f1
t11 f4
t4 f4
t8 f4
t8 t6
t8 t1
t4 t3
w t4
t11 f1
t8 f1
t10 t8
t10 f2
deal
w f4
deal
w f2
deal
deal
deal
t6 f1
w f1
deal
w t3
deal
deal
f5 t3
w t3
t10 t3
t10 f2
t2 f2
w t2
deal
deal
w f7
w t10
deal
w t7
deal
w f7
deal
deal
deal
deal
w f3
w t3
t8 t3
w t8
deal
deal
w f7
deal
deal
w f4
deal
deal
w f4
t8 f4
w f4
w t8
deal
deal
deal
w f8
t3 f8
t1 f8
t1 f7
t3 f6
t3 f8
t1 f8
t3 f7
t2 f7
deal
w f6
t3 f5
t10 f6
t1 f6
t3 f2
t10 f8
t2 f8
t3 f8
t10 f7
t8 f7
deal
w f5
t10 f5
t10 f7
t10 f1
w t4
w t4
w f1
w t1
t2 f2
w t8
w t1
w f2
t10 f8
t2 f3
t2 f2
t4 f8
t7 f3
t7 f2
t2 f3
t7 f3
t8 f3
t5 f2
w f2
t11 t7
t11 f5
t11 f7
t4 f7
t2 f7
t2 f1
t2 f7
t2 f6
t7 f6
t3 f6
t3 f5
t6 f6
t3 f6
t3 f8
t1 f8
t9 f6
t9 f8
t11 f5
t1 f6
t4 f5
t5 f5
expect won
