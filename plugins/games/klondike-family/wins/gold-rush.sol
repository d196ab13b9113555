# A win at Gold Rush.
game: gold-rush
seed: 2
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
w t1
t2 t1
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
t5 f1
t3 t5
t3 f2
t2 f1
deal
deal
w t6
deal
w f3
deal
w t2
t6 t2 2
deal
w f3
deal
w t7
deal
w f1
deal
w t1
t7 t1 2
t7 t5
t7 f4
t7 f1
deal
w t2
t7 t2
t4 t7
w t4
t6 t4
w t1
f1 t1
t6 t1
t6 t7
t6 t1
t6 f4
w t7
w f3
t4 f3
deal
w t5
t1 t4 2
t1 f1
deal
deal
deal
deal
deal
deal
deal
w f2
t4 f2
w f4
t3 f2
t4 f4
t5 f4
t4 f2
t5 f1
t1 f4
t4 t1
t4 f2
t4 f3
t5 f4
t1 f3
t1 f2
t5 f2
t1 t2
t1 f2
w t3
t7 t3 4
w t3
w t4
w t7
t5 t7
t5 f1
t5 f3
t3 f1
t2 f3
t2 f1
w f1
deal
w f4
t3 f4
t1 f4
t3 f2
deal
w f3
t2 f3
t1 f1
t7 f3
t7 f1
t1 f3
t7 f3
t4 f1
t3 f4
t2 f2
t3 f2
t2 f4
t3 f4
t2 f2
expect won
