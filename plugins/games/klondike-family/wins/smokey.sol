# A win at Smokey.
game: smokey
seed: 1
t2 t1
deal
deal
t7 t2
deal
deal
deal
w f1
w t2
w t2
deal
deal
w f2
w t2
w t2
deal
deal
deal
deal
w t5
deal
deal
w t7
deal
deal
w t2
t4 t2
t4 t5
t7 t5 2
deal
w f3
t2 f3
deal
deal
w f2
deal
t7 t6
deal
w t4
deal
deal
w f1
t2 f1
t2 f1
w f2
deal
deal
deal
deal
w t7
t4 t7 2
t1 t4 2
t7 t1 4
f2 t7
t3 t7
deal
deal
deal
deal
deal
t3 t6
w t3
t7 t3
t7 f2
t7 f2
t7 f3
deal
w f3
t2 f3
t2 f3
t5 t7 2
t2 f3
deal
w f3
t2 t6
t2 f3
t5 t2 3
t5 f4
t3 f4
t3 f4
t3 f4
t5 f2
t5 f4
t4 f4
t4 f4
t5 f4
t7 f4
t7 f4
t7 f4
w f4
t1 f3
t1 f3
t6 t1 4
t6 t2
deal
w t2
deal
deal
deal
w t3
deal
w f2
deal
w t3
t1 t3 4
t1 f3
t1 f3
deal
w t3
t6 t3
t6 f2
t4 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t6 f4
t6 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
expect won
