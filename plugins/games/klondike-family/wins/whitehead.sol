# A win at Whitehead.
game: whitehead
seed: 1
deal
deal
deal
deal
deal
w f1
w t7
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
deal
deal
w f3
deal
deal
w f2
t2 t1
deal
w t2
deal
t4 f3
deal
w f2
t7 t2
w t6
deal
w f1
t2 t6 3
t5 t2
t5 f4
t5 t1
t3 f4
t7 t3
t7 t4
t3 t7 2
t3 t1
w t3
w f1
w f4
f1 t3
t1 f4
t5 f4
w t4
w t2
t5 t4
t4 t5 3
t4 t2
t7 t4 3
t5 t2 3
t6 t4
t7 t5
t7 f2
t1 f2
t7 f3
t1 t2 2
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
t7 f4
w t1
w t5
t6 t7 3
w f2
t6 t5
t6 t2
t6 t4
t7 t5 3
t2 t1 2
deal
t2 f4
t6 f2
t6 f4
t1 t2 3
w t2
t3 f1
t3 f3
w t1
w f3
w f3
w f1
t6 f1
w t1
t4 f1
t4 f3
t4 t3 3
t5 f3
deal
w f1
t5 f3
t5 f3
t4 f3
t4 f2
t3 t5 3
t5 f1
t5 f1
t5 f1
t2 f2
t5 f1
t1 f3
t5 f1
t1 f1
t5 f3
t2 f2
t2 f2
t2 f2
t2 f2
expect won
