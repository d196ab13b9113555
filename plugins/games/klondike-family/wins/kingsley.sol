# A win at Kingsley.
game: kingsley
seed: 1
t5 f1
t7 t1
t4 t5
t6 t7
deal
deal
deal
deal
w t2
deal
deal
deal
deal
w f2
deal
deal
w f2
deal
w f1
t4 f1
t6 f1
t7 f2
t4 t7
deal
deal
w t1
t4 t2
deal
w t5
deal
w t3
deal
w t4
t3 t4 2
t7 t3 2
t7 f2
t7 f3
t7 t4
t3 t2 3
t3 t7
t5 t3 3
t6 t5
t6 t5
t6 f4
w f4
w t6
t6 t4 2
w t6
w t7
t2 t7 6
t7 t2 2
t7 f2
deal
w t3
deal
deal
w t5
t1 t5
t1 f2
deal
w t5
deal
deal
w t6
deal
w f1
t7 f1
t5 t1 3
t5 f1
t4 f1
deal
w f2
t5 f2
t5 f1
t5 t3
t4 f2
t4 f1
w f1
w f1
t2 t5 3
w t2
w t3
w f2
w f3
t5 f3
t1 f3
f1 t2
t7 t2 5
t7 f4
t5 f4
t1 f4
t5 f3
t1 f3
t2 f3
t5 f4
t1 f4
t2 f4
t3 f3
t2 f3
t3 f4
t2 f4
t3 f3
t2 f3
t2 f1
t3 f4
t3 f3
t4 f2
t4 f4
t3 f4
t4 f3
t6 f2
t2 f2
t6 f1
expect won
