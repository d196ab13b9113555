# A win at Eight Times Eight.
game: eight-times-eight
options: redeals=2
seed: 1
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
deal
deal
deal
deal
deal
deal
w f3
deal
deal
deal
t4 f3
t4 t6
t8 t6
deal
w f3
t8 f1
deal
deal
deal
deal
w t8
deal
deal
deal
w f3
t5 f3
w t4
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
w f1
deal
deal
t7 f1
t5 t7
t5 t4
t5 f4
t2 f4
t2 f4
t8 f4
deal
deal
t5 t3
deal
w t4
t6 t4 3
t6 t8
t6 t5
t6 f5
t7 t6 2
t7 f4
t7 f6
w f6
w f4
t6 t5 3
t7 t6
deal
deal
deal
w t2
t1 t2
t1 f2
t1 f1
t7 t1
t7 f7
t8 t7 2
f3 t8
w t8
t8 t4 3
deal
deal
w f7
deal
deal
deal
deal
deal
deal
w f1
t4 t6 4
t4 f1
t3 t8
t3 f1
w t2
t3 t7 2
t8 t2 2
t1 t8 2
t6 t1
t6 f3
t3 f3
t3 f4
t2 f4
t4 f4
t4 f1
t1 t6 2
t1 f4
t4 f4
t3 t6
f1 t8
t6 t8 7
deal
w t5
t3 t5
t3 t4
t2 t3 5
t2 f2
t2 f6
t2 f2
deal
w f2
deal
w t1
deal
deal
w f5
w t6
deal
deal
deal
w t3
deal
deal
w f5
deal
w t2
deal
w t4
t2 t4 2
t1 t2 2
t5 t1
t5 f2
t5 f3
t2 t3 3
t4 t2 6
t4 f2
t4 f8
t7 f8
t7 f7
t7 f6
t8 f8
t4 f8
t1 f8
t8 f5
t7 f5
t8 f6
t8 f5
t4 f1
t4 f3
t8 t4 7
t8 f4
t3 t7
t3 f8
t2 f2
t2 f3
t4 f8
t8 f8
w t8
t6 t8 2
t6 f5
w t6
t5 t6 4
t8 t5 3
w t8
w f4
w t8
w f7
t7 f7
t1 f7
t3 f7
t7 f6
t4 f5
t6 f7
t6 f8
w f2
w t1
w f7
t5 t7 4
t4 t6
t4 f7
t3 t7 2
t3 f3
t3 f1
t1 f1
t2 t4
t2 f3
t7 t3 4
t7 f3
t3 t7 5
t3 f1
t4 f2
t2 t3
t2 f3
deal
w t1
deal
deal
deal
deal
w f6
t7 f6
t6 f6
t7 f5
t6 f5
w f2
w f8
w f5
t6 f8
t7 f6
t4 f6
t4 f2
t6 f5
t1 f2
t7 f7
t3 f7
t7 f6
t5 f6
t7 f5
t8 f8
t4 f8
t8 f7
expect won
