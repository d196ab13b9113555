# A win at Chinaman.
game: chinaman
seed: 1
t1 t7
t5 t1
t5 f1
t3 f1
t5 t2
deal
w t7
t5 t7
w t2
w t1
t6 t1
t6 t1
t3 t1
t5 t1
deal
w t6
w f2
w t1
t6 t1 2
t2 t6 3
t7 t2 4
deal
deal
deal
w t3
w f1
t4 t3
t7 t4
w t7
deal
deal
w t6
deal
deal
t3 t6
deal
deal
deal
w t3
w t2
w f3
t6 f3
t3 t2 2
t3 f1
t6 t1 2
t2 t6 3
t2 f1
t6 t2 4
t6 f1
t2 t6 5
t2 f1
t6 t2 6
t6 t3
t1 t3 10
w t1
t4 t1 2
t7 t4 2
t7 t5
t7 t6
t7 f3
w t5
t4 t5 3
t2 t6 2
t2 f3
t3 t2 2
t3 f3
t2 t3 3
t2 f3
t3 t2 4
t3 f3
t3 f1
t5 f1
t1 f1
deal
w f2
w t1
w f3
deal
w t4
w t5
t2 t5 6
t2 f3
t1 f3
t5 t1 8
t5 f3
t3 t5 3
t3 f3
t5 t3 4
w t5
w t4
w t2
w f4
t6 f4
t1 f4
t6 f2
t1 f2
t6 f4
t1 f4
t6 f2
t1 f2
t4 f4
t1 f4
t4 f2
t1 f2
t4 f4
t1 f4
t3 f2
t1 f2
t3 f4
t1 f4
t3 f2
t3 f4
t7 f1
t1 f1
t1 f4
t3 f1
t5 f2
t5 f3
t2 f2
expect won
