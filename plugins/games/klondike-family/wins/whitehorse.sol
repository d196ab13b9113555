# A win at Whitehorse.
game: whitehorse
seed: 1
t3 t6
t4 t2
t5 t4
t6 t5 2
t6 t5
deal
deal
deal
deal
w t7
w t3
t4 t3 2
deal
deal
w t1
deal
deal
deal
deal
deal
w t5
deal
deal
w t2
w t7
deal
deal
deal
deal
deal
deal
deal
deal
w t2
deal
deal
deal
w t7
t1 t7 2
w f1
deal
deal
deal
deal
deal
deal
deal
deal
w t2
w f2
w t3
deal
w t4
t7 t4 6
w f3
t5 f3
t2 t3 2
t5 t2 4
w t6
deal
deal
deal
w f2
w f3
deal
deal
w t6
w t2
w t4
t1 t4
t1 f3
w f3
t4 t1 3
deal
w t4
w f4
w f1
t2 f4
t2 f1
t1 f1
t5 t1
t2 t5 6
t5 t2 7
t3 f1
t3 f3
deal
w t5
w t7
t3 t5 5
t1 t3 4
t1 f2
t1 f4
t3 t1 5
t2 f4
t1 f2
t2 f2
t4 f2
t1 f4
t2 f4
t2 f2
t4 f4
t1 f1
t5 f1
t5 f4
t4 f1
t1 f3
t2 f3
t2 f1
t4 f3
t3 f1
t1 f2
t1 f4
t5 f2
t5 f3
t4 f2
t2 f4
t2 f2
t5 f1
t6 f3
t6 f1
t7 f3
t4 f4
t4 f2
t7 f2
t4 f3
t5 f4
t6 f4
t5 f1
expect won
