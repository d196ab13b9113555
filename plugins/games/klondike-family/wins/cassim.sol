# A win at Cassim.
game: cassim
seed: 2
t1 f4
deal
deal
deal
deal
deal
deal
w f3
t6 f3
t2 f3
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
deal
deal
w t1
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
t5 t1
deal
deal
deal
deal
deal
deal
deal
w t5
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
w t7
w t6
deal
deal
deal
deal
deal
deal
deal
deal
w t2
t5 t2 2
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
w t5
t2 t5 4
t2 t5
t2 f4
t5 t2 7
deal
deal
w f4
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
w t2
t5 t1
t7 t5 2
t7 f4
t4 f4
t4 t3
t4 f1
t4 f3
t7 f3
t1 f3
t1 f3
t1 f3
t1 f3
t1 f3
t6 t4 2
t6 t5
t6 f2
t4 f2
t4 f2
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
w f2
t5 f2
t5 f2
t5 f2
t1 f2
t1 f3
t3 f2
t3 f2
t7 f3
t3 t1
t3 f4
t3 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
deal
deal
deal
deal
deal
deal
w f4
t1 f4
deal
w f2
deal
deal
deal
w f1
deal
w f4
w f4
deal
w f4
deal
w f4
expect won
