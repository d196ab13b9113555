# A win at Fortune's Favor.
game: fortunes-favor
seed: 1
t1 t5
w f2
t3 t11
t8 t5
w t4
w t8
w f1
t1 f1
deal
deal
t6 t1
deal
t6 t3
deal
deal
t9 t6
deal
w t6
deal
t9 t7
deal
t10 t9
deal
t10 t1
deal
deal
w t10
deal
deal
w t4
deal
deal
deal
deal
deal
w f2
t11 f2
t11 f2
t5 f2
t5 f2
t5 f2
t11 f2
t5 t12
t7 f2
t7 f2
t12 f2
t12 f2
w t5
deal
w t1
deal
w f1
t10 f1
t10 f1
t12 f1
w f3
w f1
t2 f1
t2 f1
t2 f3
t2 f4
t9 f1
t9 f1
t12 f1
t8 f3
t8 f3
t4 f3
t4 f3
t4 f3
t2 f3
t3 f3
t3 f3
t11 f3
t10 f3
t1 f4
t1 f4
t1 f4
t1 f4
t9 f4
t6 f4
t6 f4
t6 f4
t5 f4
t5 f4
t7 f4
expect won
