# A win at Big Forty.
game: big-forty
seed: 2
t3 f1
t3 f1
t6 f2
t8 f2
t5 t3
t5 f3
deal
deal
deal
w t1
deal
w t2
t3 t7 2
t3 t4
t9 t3
t9 f2
t9 t6
t9 f4
t7 t9 3
deal
deal
deal
deal
deal
deal
w f4
t5 t8 2
t6 t5 2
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
deal
deal
deal
w t6
t8 t6 3
deal
deal
deal
deal
deal
t8 t2
t8 t5
t2 t8 3
t2 t7
t2 f4
t2 f1
t4 f4
t4 f4
t4 f2
t10 f1
t7 f1
t7 f1
t4 t2
t4 f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f3
t1 t2 2
t1 t2
t1 f1
t1 f2
w f1
t8 f1
t8 f1
t8 f1
w t1
w f1
t1 f1
deal
deal
w f3
t2 f3
t2 f3
t2 f3
t2 f3
deal
w f3
t10 f3
t5 f3
t5 f3
t5 f3
w f3
t10 t1
t10 f4
t3 f4
t1 f4
w f4
t7 f4
t7 f2
t9 f4
t9 f4
t9 f4
expect won
