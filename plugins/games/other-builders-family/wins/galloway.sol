# A win at Galloway.
game: galloway
seed: 7
t1 t2
deal
w t1
t2 t1 2
deal
w t1
t5 t1
deal
t4 t1
w t2
deal
w t4
deal
w t5
deal
w t7
deal
w t3
deal
t6 t3
w t3
t4 t3
deal
w t1
t5 t1
deal
w t2
t1 t2 8
deal
w t1
deal
w t4
deal
t2 t4 10
w t2
deal
w t5
deal
w t3
deal
t7 t6
t7 t6
w t7
deal
w t6
deal
w t2
deal
w t3
t4 t3 11
deal
w t4
deal
w f1
t3 f1
t2 t3 2
t7 f1
deal
w t7
deal
w t2
deal
t5 t2
w t4
deal
w t1
f1 t1
deal
w t1
deal
w t7
deal
w f2
t3 t5
t3 t5
t3 f2
t5 t3 2
t1 f2
t1 f1
t1 t5
t1 f1
t3 t5
t3 t5
t3 t1
t3 f2
t5 t1 3
t3 t5
t3 t5
t3 f1
t1 t5 4
t4 t3 2
deal
w t1
deal
w f1
deal
w f3
t3 t4
t3 t4
t3 t4
deal
w t3
deal
w f2
deal
w t2
deal
w t4
deal
w t1
t2 t1 3
deal
w f4
t5 f4
t5 f3
t5 f4
t5 f3
t5 f4
t5 f3
t4 f3
t4 t2
t4 f3
t4 f2
t3 t4
t3 f1
t3 f2
t3 f3
deal
w t5
t7 f2
t1 f2
deal
w t1
deal
w f1
deal
w t6
t7 f1
deal
w f4
t2 f4
t4 f4
t3 f4
deal
w f3
t3 f3
t3 f4
t1 f4
t1 f3
t1 f4
t3 f1
t3 f2
t3 f3
t3 f2
t6 f1
t6 f2
t1 f3
t6 f3
t1 f2
deal
w f4
deal
w f1
t5 f1
t6 f4
expect won
