# A win at Gate.
game: gate
seed: 1
r2 t6
t4 t2
t6 t8 2
r1 t8
deal
deal
w f1
deal
w t1
r2 t1
r2 f1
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
deal
w f2
w t2
w t4
r1 t4
t8 t2 4
w t1
w t8
t6 t8 2
t5 t6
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
w f1
w t8
t3 f1
t5 t3
deal
deal
deal
deal
w f3
deal
w t8
t1 t8 4
t1 t4
deal
w t7
t1 f4
deal
w f3
deal
w f2
t1 f2
t7 t1 2
t8 f2
t4 t8
t4 f1
t2 t7 3
t2 f1
t7 t2 4
t3 t7 2
t8 t4 2
t2 t3 2
t2 f2
t8 f2
t8 f1
t3 t2 3
w t7
w t5
w t5
t2 t5 7
t1 t2 3
w f4
t5 f4
t6 f1
t4 f4
t5 f3
t4 f3
t5 f4
t4 f4
t5 f3
t5 f4
t8 f4
t4 f3
t5 f3
t5 f4
t8 f1
t2 f4
t7 f1
t2 f1
t7 f4
t7 f1
t8 t2 2
t8 f4
t8 f1
t1 f4
deal
deal
w f2
t3 f2
t3 f3
t6 f2
t5 f3
t2 f2
t5 f2
t2 f3
t5 f3
t2 f2
t2 f3
t7 f2
expect won
