# A win at Demons and Thieves.
game: demons-and-thieves
seed: 1
t2 t4
r t2
r f2
t8 f2
deal
deal
w f3
deal
w t1
deal
deal
w t6
deal
deal
w f3
deal
w t4
t6 t4
deal
w f4
deal
deal
w t3
deal
deal
deal
w t7
deal
w f3
t1 f3
t2 t7
r t2
t3 t7
w t7
t7 t3 2
t4 t3 4
r t4
r t2
t1 t2
r t1
r f5
r f1
r f6
r t5
t4 f1
r f1
w t3
w t4
w t1
t6 t1
t5 t6 2
t5 f3
deal
w t6
deal
deal
deal
w f7
deal
deal
w f2
deal
w t9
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
w f7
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
w f2
t1 f2
deal
deal
deal
w f8
t1 f3
deal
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
deal
deal
deal
w f7
deal
deal
t6 f6
t6 f6
t6 f6
t6 f6
t6 f6
t6 f4
t3 f4
t6 t9
t3 f7
t3 f1
t2 f7
t3 f2
t1 f2
r t1
t5 t1
t5 f4
r t6
t3 f3
t3 f2
t3 f2
t7 f2
t7 f2
t7 f2
t4 f2
t7 t4
t7 f6
t7 f1
t7 t6 2
t7 t3
t7 f4
t9 t7 3
t1 f3
t1 f6
t9 t1
t9 f8
t9 f1
t6 f1
t6 f1
t6 f1
t6 f1
deal
deal
w t3
t2 t3 2
t9 t2
t9 f5
t5 f5
t6 f5
deal
deal
w t2
t3 t2 5
w t3
t9 t3
t9 f5
t5 t9
t2 f5
deal
deal
w f1
t1 f1
t8 t1
deal
w f3
deal
w f7
t7 f3
t2 f7
t7 f3
t7 f3
t8 t7
t8 f3
deal
w t6
deal
w t6
deal
deal
w t8
t2 t8
t5 t2
t3 t5 2
t8 t3 3
t8 f8
t6 f8
t6 f8
t6 f8
t8 t6
t8 f5
t2 f5
w t8
t3 t2
w t3
w f7
t7 t6
t2 t7
t2 f7
t5 f7
deal
deal
deal
deal
deal
w f8
t3 f8
deal
w t2
t7 t2
t3 t7
t3 t5
w t3
t2 t7
t2 f8
w t7
deal
deal
w f6
deal
w f5
t2 f5
t3 f5
w t3
w f6
t3 f6
t2 f7
t1 f6
t2 f5
w f7
t9 f7
deal
w f8
deal
w f5
deal
w f4
t7 f4
t7 f4
t7 f4
t6 f8
t5 f4
t5 f4
t5 f4
t4 f4
t6 f8
t8 f8
expect won
