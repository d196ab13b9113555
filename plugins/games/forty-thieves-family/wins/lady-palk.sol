# A win at Lady Palk.
game: lady-palk
seed: 1
t4 f1
t3 t5
t3 t4
t2 t1 2
t4 t3 2
t2 t4
t7 t4
t4 t7 3
t2 t4
t7 t2 4
t7 f2
t1 t7 3
t8 t1
t7 t4 4
t1 t7 2
t1 t5
t3 t1 3
t7 t3 2
t8 t7
t8 t7
t5 t3 3
t5 t7
deal
w t5
t2 t5 4
t6 t2
t4 t2 6
t6 t4
t8 t4
t6 t8
t1 t6 4
t5 t1 6
t6 t1 5
t1 t6 7
t4 t1 2
deal
w t4
deal
deal
deal
w f3
w t1
deal
w f4
deal
w f5
w t1
deal
deal
deal
deal
deal
deal
deal
w t7
t2 t7 7
w t2
deal
w t1
deal
w t3
deal
w f4
t4 f4
w t4
deal
deal
w f1
t6 f1
t6 f1
t6 f1
t1 t6
t1 f1
deal
deal
w f1
deal
w t6
t7 t6
t7 f4
t3 f4
deal
deal
w f2
deal
deal
w f3
t6 f3
t6 f3
t6 f3
t7 t3
t7 f3
t3 t1 2
t3 f3
t3 f3
t1 t3 4
t1 f3
t3 t1 5
t3 f3
t1 t2 6
t1 f3
t7 t1 5
t7 f3
t5 f3
t1 t5
t1 f1
t6 t1 3
t6 f1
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
w f5
deal
w f6
deal
w t3
deal
w t2
w t5
w t2
f4 t5
f1 t3
f1 t3
w t3
w t1
deal
deal
w t4
t6 t4
deal
w t1
deal
w t5
deal
w t7
t2 t7 9
deal
deal
w f6
w t2
t8 t2
t1 t8 4
t3 t1
t3 f1
t1 t3 2
t1 f1
w t1
w t6
deal
deal
deal
deal
deal
w f1
t3 t2 4
t3 f1
w t3
w f1
t4 t3 2
t4 f1
t7 t4 2
w t7
deal
deal
deal
w f4
w f4
t7 t2 3
t7 f4
w t7
deal
deal
w f7
deal
w t3
deal
w f7
t6 t3
w t6
t4 t6 2
t2 t4 4
t2 f4
w f4
deal
deal
deal
w f2
t4 f2
t6 t4 2
t6 f2
w t6
deal
w t1
t5 t1 4
w t5
t6 t5
w t6
w t4
deal
deal
w f7
t1 f7
t1 f7
t8 t1 2
t8 f2
t1 t7 3
t1 f2
t4 t1 6
w t4
deal
w t2
t8 t2
w t8
w f2
w t3
w f5
w f6
t1 t8 7
t1 f2
t2 t1 3
t2 f2
t8 t7 2
t8 f5
t2 f2
t8 f5
t7 t8 4
t7 f5
t2 f2
w f2
w t7
w f7
t1 f7
t1 f7
t7 t1 3
t7 f7
t1 t7 4
t1 f4
deal
w f7
deal
deal
deal
deal
deal
w f8
t8 f8
t8 f8
t8 f8
t6 f8
deal
w f6
t8 f6
t7 f6
t7 f6
t8 f8
t3 f6
t8 f8
t7 f8
deal
w f5
t7 f8
t8 f5
t3 f5
t3 f5
t8 f6
w f4
w f8
w f7
t1 f8
t7 f6
t1 f4
t3 f6
t3 f6
t4 f8
t5 f7
t7 f5
w f4
t1 f7
t5 f6
t7 f5
t3 f5
t7 f8
expect won
