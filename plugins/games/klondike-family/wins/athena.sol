# A win at Athena.
game: athena
options: draw=1 redeals=unlimited
seed: 1
deal
deal
deal
deal
deal
w f1
deal
deal
w f2
t3 t5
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
t3 t7
deal
deal
deal
w f2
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
w f3
t6 t3
t6 f4
w f1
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
w t1
t5 t1 2
t5 f3
t6 f3
t6 f1
t1 t6 4
t4 t1
t4 f2
deal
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
deal
deal
deal
deal
w f3
deal
w f3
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
w t1
t7 t1 2
t7 f1
t7 f4
w t7
w f4
deal
w f1
w t7
f3 t7
t1 t7
t1 f1
deal
deal
w t5
t7 t5 5
t2 t7
t2 f2
t2 f1
deal
deal
w f2
t5 f2
t5 f3
t2 f3
t5 t2 5
deal
w t7
t1 t7 3
f3 t6
t5 t6
w t5
deal
w t5
t3 t5 2
t3 f4
t4 f4
t1 f4
t1 f4
t4 f2
t6 f4
t2 f4
t5 f4
t6 f3
t2 f3
t2 f4
t7 f2
t5 f3
t6 f2
t2 f3
t7 f1
t5 f4
t6 f1
t2 f4
t7 f2
t6 f2
t6 f3
t7 f1
t5 f1
t7 f2
expect won
