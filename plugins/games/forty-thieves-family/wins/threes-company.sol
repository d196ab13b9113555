# A win at Three's Company.
game: threes-company
seed: 3
deal
t3 f2
t7 f4
deal
w t3
w t2
deal
deal
deal
w f4
deal
deal
w f3
deal
w t7
deal
w t3
deal
t6 t2
w t6
deal
deal
t7 t6
w t7
deal
w f4
t6 f4
t6 f4
w t6
t5 t1
t3 t6 2
deal
w t3
deal
deal
deal
deal
w t5
deal
t4 t5
w t4
deal
deal
t2 t4 3
w t2
deal
w t8
t3 t8
w t3
deal
deal
w f2
deal
t2 f2
w t2
deal
deal
deal
deal
t3 t2
w t3
deal
deal
w t1
deal
w t6
deal
deal
t7 t1
w t7
t3 t7
w t3
deal
w f1
t1 f1
t1 f1
t1 f1
t1 f1
w t1
deal
deal
w f3
w t3
deal
deal
deal
w t7
deal
w f1
deal
deal
deal
w f5
w t1
deal
w f3
t6 f3
t3 f3
deal
deal
w t8
deal
deal
t3 f3
w f3
deal
deal
deal
w f8
deal
deal
w t3
t7 t3 3
deal
w t7
t4 t7 4
w t4
deal
deal
deal
w f2
t1 f2
deal
t1 f2
deal
w f3
w t1
t3 f3
t3 f3
t3 f3
t3 f3
w t3
deal
deal
deal
deal
w f6
t3 f6
w f6
deal
deal
w f6
deal
w t2
deal
w t3
t8 t3 4
w t8
deal
w f6
t5 t2 2
w t5
deal
w f4
t7 f4
t7 f4
t7 f4
deal
t7 f4
w t1
deal
t7 f4
deal
w t6
w t7
deal
w f2
t3 f2
deal
w f7
w f2
w t5
w t6
t5 t1 2
w t5
w f2
w f2
deal
deal
deal
deal
w t1
deal
deal
deal
w f4
w f1
t7 f1
deal
deal
w f2
w t4
w t7
deal
t5 t4
deal
deal
w f7
t6 f7
t6 f7
t6 f7
t6 f7
t6 f7
w t5
w t6
deal
w t2
w t2
w f1
w f7
t6 f1
w t6
w t8
t5 t3
w t5
w f6
w t7
w f8
w f5
w f7
t4 f8
t4 f8
t4 f8
t1 f8
t1 f8
t1 f8
t1 f8
t1 f8
t7 f7
t7 f7
t8 f5
t8 f5
w f5
w f7
w f6
t2 f5
t2 f5
t2 f5
t2 f5
t2 f5
w f1
w f8
t2 f5
t2 f1
t3 f6
t3 f6
t3 f6
t3 f6
t3 f6
t5 f8
t6 f5
expect won
