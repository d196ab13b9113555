# A win at Gold Mine.
game: gold-mine
seed: 1
deal
w t1
w t2
w t3
deal
w t4
t1 t4
w t2
w t1
deal
w t5
t1 t5
w t1
t4 t1 2
deal
deal
w t4
w t6
w t1
t6 t1
w t6
w t7
deal
deal
w t3
w f1
t1 f1
t7 t3
deal
w t7
t2 t7 2
deal
w t2
t5 t2 2
w t5
t2 t5 3
w t4
w t2
deal
w t3
w t2
t4 t2 2
w t4
t3 t4 4
deal
w f2
w t7
t1 t7 4
deal
w t1
w f3
deal
w t1
w t6
t5 t1 4
w t5
w t5
deal
w f1
w t3
t4 t3 5
t3 t2 6
deal
w t3
w f4
deal
w t4
deal
w t4
w f2
w t2
w t4
w f3
t2 f3
w f2
t2 f2
t3 t2
deal
w t1
t5 t1 2
t7 t1 2
t7 f2
w t3
w t5
t2 t5 2
t2 f2
t5 t2 3
w t5
w f4
t1 f4
t1 f1
t2 f4
t1 f4
t2 f1
t2 f4
t7 f1
t2 f1
t7 f4
t4 f4
t7 f1
t7 f4
t3 t5
t1 t3
t1 f2
t2 f2
t2 f1
t4 t2
t4 f4
w f3
t1 t7 2
t1 f1
t7 t1 3
w t4
w f3
t3 f3
t4 f3
t1 f3
t1 f2
t2 f3
t1 f3
t2 f2
t1 f2
t2 f3
t1 f3
t6 f2
t1 f2
w f4
t2 f4
t2 f3
w f1
t5 f1
t5 f4
t6 f1
expect won
