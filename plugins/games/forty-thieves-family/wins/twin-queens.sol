# A win at Twin Queens.
game: twin-queens
seed: 1
deal
deal
t1 t2
t4 t1
deal
w t4
deal
deal
t5 f1
deal
deal
t5 f2
deal
deal
deal
deal
deal
w t4
w t4
deal
deal
deal
deal
w f3
deal
w t7
deal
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
w f1
deal
w f2
deal
deal
w t6
deal
deal
w f4
deal
deal
t5 f4
deal
t5 f5
deal
deal
deal
w t6
deal
w f2
deal
deal
w f3
t4 f3
t4 f3
t4 f3
t4 f3
deal
deal
w f3
t1 f3
t1 f3
deal
w t7
t4 t7
deal
deal
w f4
deal
deal
w f1
t7 f1
t7 f1
t4 f1
deal
deal
deal
deal
deal
w t2
deal
w t8
deal
deal
w f1
deal
deal
deal
w t4
deal
w t7
deal
w t4
t1 t4
deal
deal
deal
w t6
deal
deal
deal
deal
deal
w t2
deal
deal
w f6
deal
w f3
t3 f3
t3 f3
deal
w t4
deal
deal
deal
deal
deal
w t5
deal
deal
w f7
t1 f7
deal
deal
w f4
t2 f4
t2 f4
t2 f4
t4 f4
t4 f4
t4 f4
t4 f4
t4 f4
deal
deal
deal
w f2
t6 f2
t6 f2
t6 f2
t6 f2
deal
w f2
t3 f2
deal
w f2
deal
w f8
w f8
t1 f8
deal
w t4
f2 t4
f2 t4
f2 t4
f2 t4
f2 t4
w t4
w f2
w f7
w f4
deal
deal
deal
w f5
deal
deal
w f1
deal
t3 f1
deal
deal
deal
deal
w t4
deal
w t6
deal
w f1
t5 f1
t5 f1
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
w f8
t4 f8
t4 f8
t4 f8
t4 f2
t4 f2
t4 f2
t4 f2
t4 f2
w f2
deal
w t8
deal
w f8
deal
w f6
deal
w t2
t1 t2
w f8
t1 f8
deal
w f7
deal
w f8
deal
deal
w t3
w t3
deal
w f5
deal
w t8
deal
w t5
w t5
w t5
deal
w f5
deal
w f6
w f6
t7 f6
t7 f6
t7 f6
t5 f6
t5 f6
t5 f6
t5 f6
t7 f6
deal
w f5
t8 f5
t8 f5
t8 f5
t8 f5
t1 f5
t1 f5
t6 f5
t8 f6
t8 f7
t6 f5
t2 f7
t2 f7
t2 f7
t3 f7
t3 f7
t3 f7
t5 f7
t7 f7
t1 f8
t4 f8
expect won
