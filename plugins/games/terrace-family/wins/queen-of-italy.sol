# A win at Queen of Italy.
game: queen-of-italy
seed: 1
t4 f1
t7 t6
deal
deal
deal
w t1
deal
deal
deal
deal
w f8
deal
deal
w f7
w f7
deal
w f8
t5 f8
deal
deal
w t8
deal
w t2
deal
deal
deal
deal
deal
deal
deal
w t5
t4 t5
deal
deal
deal
deal
w f7
w f7
deal
w t4
deal
w t2
deal
w t6
deal
deal
w t8
deal
w f6
t7 f6
deal
deal
w t2
deal
w f2
deal
w t7
deal
w f8
t5 f8
t5 f8
t5 f8
t7 f8
t7 f8
w t2
w t5
w t6
w t8
t7 t8
deal
w t2
deal
w f1
deal
deal
w t5
deal
w f2
deal
deal
deal
deal
deal
deal
w t2
deal
w f6
t3 f6
deal
deal
deal
w f7
t8 f7
r f7
t3 f7
deal
deal
w f8
t5 f8
t5 f8
t5 f8
deal
deal
w f6
deal
deal
deal
w t4
deal
deal
w f6
t8 f6
t8 f6
t8 f7
t5 f7
deal
w f1
r f1
t5 f1
r f1
r f2
t9 f2
t7 f1
t9 f1
deal
deal
deal
w f7
deal
deal
deal
deal
deal
w t6
t7 t6
deal
w f2
deal
w f6
t9 f6
t5 t9
w f6
deal
w f5
t3 f5
deal
deal
w t8
deal
w f3
deal
deal
deal
w t6
deal
w f5
t6 f5
t6 f5
w f5
deal
deal
w t7
deal
w t1
t6 t7
t6 f5
t6 f5
t6 f5
t6 f5
r f5
r f3
r f7
r f4
r f6
r f7
r f2
t5 f2
t5 f3
t3 f5
t3 f6
w f1
w f5
t9 f4
t9 f4
t6 f4
t6 f2
t5 f4
t8 f2
t8 f2
t9 f2
t3 f2
t6 f2
t6 f3
t5 f3
t3 f3
t7 f4
t7 f4
t7 f4
t9 f4
t4 f4
t4 f4
t4 f4
t8 f4
t2 f3
t2 f3
t2 f3
t2 f3
t2 f3
t2 f3
t2 f3
t1 f1
t1 f1
t1 f1
t6 f1
expect won
