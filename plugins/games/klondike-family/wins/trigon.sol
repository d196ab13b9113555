# A win at Trigon.
game: trigon
seed: 2
t2 t4
deal
deal
deal
deal
deal
w f1
t5 f1
t2 f1
deal
deal
deal
w f2
t4 t6 2
deal
deal
deal
w t5
w f2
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
w t2
t6 t2 3
deal
deal
deal
deal
deal
deal
deal
w t2
w f2
t6 f2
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
w t2
t3 t2
t3 f3
w f3
deal
deal
deal
w t2
deal
deal
deal
deal
deal
deal
deal
w t2
t6 t2
deal
deal
deal
deal
deal
w t2
deal
deal
deal
deal
deal
deal
deal
w t6
t5 t6 2
t5 t1
deal
w t1
deal
deal
deal
deal
deal
w t1
t7 t1
t7 t5
t7 f4
t7 f1
t5 f1
t5 f1
w f1
t7 f1
t4 t5
t4 t6
t4 f2
t5 f2
t5 f2
t1 f2
t1 f2
t1 f2
t1 f2
t1 f2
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
w f1
deal
deal
deal
deal
deal
w t1
w f1
t1 f1
deal
deal
deal
w t7
t6 t7 5
t6 f3
t3 f3
w f3
t6 f4
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
t7 f3
t7 f3
t7 f3
t7 f3
t7 f3
t7 f3
t7 f3
t7 f2
deal
w f3
expect won
