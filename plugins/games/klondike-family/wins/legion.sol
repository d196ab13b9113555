# A win at Legion.
game: legion
seed: 2
t3 f1
deal
w f2
t5 t1
t7 t5
t8 t1
deal
deal
deal
w f3
deal
deal
w f3
w t8
t1 t8 3
deal
w t6
t4 t6
t4 f3
w t4
deal
deal
w t8
t6 t8 3
t6 f3
deal
deal
deal
w t6
t5 t6 2
t5 t7
t5 f2
w t7
w t4
t5 t4
w t7
deal
deal
w t1
t4 t1 4
t3 t4
t4 t8 2
t4 t3
t2 t4
t2 f4
t2 f2
deal
deal
deal
deal
w f4
t5 f4
deal
w t1
t4 t1 2
t4 f3
w t7
w t2
deal
w t3
w t3
w t2
t6 t2 4
t3 t6 4
t3 t5
t3 f4
w f4
t1 f3
t5 f4
t8 t1 3
t8 f4
t5 f3
t8 f3
t2 f4
t6 t2
t6 f3
t8 f4
t1 t8 6
t1 f3
t6 f4
t1 f4
t7 t2 5
t6 t7 2
t6 f1
t2 f1
t2 f2
t8 f1
t2 f1
t8 f2
t2 f2
t8 f1
t2 f1
t8 f2
t2 f2
t8 f1
t2 f1
t8 f2
t2 f2
t7 f3
t8 f1
t2 f1
t1 f1
t7 f4
t8 f2
t2 f2
t1 f2
t2 f1
t8 f3
t7 f3
t8 f4
expect won
