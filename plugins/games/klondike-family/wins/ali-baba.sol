# A win at Ali Baba.
game: ali-baba
seed: 1
deal
deal
w f3
deal
deal
deal
w f3
deal
w f4
t10 f4
t5 t3
deal
deal
deal
deal
w t2
t5 t3
t5 t6
t2 t10 2
t6 t2 2
t8 t6
t5 t6
t2 t5 3
t7 t2
deal
deal
deal
deal
w t7
t10 t1 3
t10 t7
deal
deal
deal
w t10
t10 t8 2
t9 t10
t9 f4
t9 f1
t7 t9 3
t4 t7
t4 t3
t4 f2
t10 f2
t3 t10 4
t3 t5
t3 f1
t1 f1
t1 f1
t1 f1
t1 f1
w f1
t3 f2
t2 t3 2
t2 f1
t8 f1
t8 f1
t8 f1
t1 f1
t1 f2
t8 f3
t8 f2
t1 f2
t6 f2
t6 f2
t6 f2
t6 f3
t6 f4
t7 f3
t7 f3
t4 f3
t7 f2
t3 f2
t3 f2
t9 f4
t9 f4
t9 f4
t9 f4
t10 f4
t10 f4
t10 f4
t10 f4
deal
w f3
t5 f3
t5 f3
t5 f3
t5 f3
expect won
