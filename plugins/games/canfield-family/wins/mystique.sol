# A win at Mystique.
game: mystique
seed: 1
t3 t5
t3 t7
t6 t3
t6 f1
deal
deal
w t1
t3 t1 2
t6 t3
t3 t6 2
t1 t3 4
t4 t1
deal
deal
w t1
t7 t1 2
t7 t1
t7 f1
deal
w f1
t6 t4
t6 f1
deal
deal
w f2
t4 t6 2
t4 t1
deal
w t1
deal
deal
deal
w t7
deal
w t1
deal
w t1
deal
w t7
deal
w t4
r t4
t6 t4 3
t2 t6
t1 t2 3
t1 f1
w t7
t2 t1 4
t2 t3
t4 t2 6
t1 t4 10
t1 f1
t1 f1
r t1
r f3
w f3
t2 t5 7
t5 t2 9
t5 f2
t2 f2
w t2
w t1
t2 t1 9
r t2
r f4
t4 f4
t1 f4
t4 f3
t1 f3
t4 f2
t2 f2
t4 f3
r t2
r f2
r f4
t1 f4
t1 f3
t2 f2
t4 f4
t1 f4
t4 f3
t1 f3
t4 f4
t3 f4
t7 f2
t1 f2
t7 f3
t1 f3
t5 t2
t5 f1
t4 f1
t3 f1
t4 f4
t1 f4
w f4
t4 f3
t7 f2
t3 f2
r f2
t3 f3
t6 f3
t7 f1
t1 f1
t1 f4
t2 f1
t3 f2
expect won
