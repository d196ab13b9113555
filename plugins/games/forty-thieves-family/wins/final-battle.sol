# A win at Final Battle.
game: final-battle
seed: 2
t2 f1
deal
deal
deal
deal
w f2
deal
w f3
w t2
t1 t4
w t1
w t3
t5 t1
t3 t2 2
t4 t6 2
deal
w t2
deal
w t3
t6 t3 3
deal
w f2
deal
w t4
deal
deal
deal
w t3
w t6
t1 t2 2
t2 t1 5
w t2
deal
w t5
deal
w t3
deal
t2 t3 2
w t2
deal
deal
w t2
t1 t2 5
deal
deal
w t1
deal
deal
w t1
t5 t1
w t5
t1 t5 3
t2 t1 3
w t2
deal
deal
deal
deal
w f4
deal
deal
deal
deal
deal
w t4
deal
deal
deal
deal
w f3
deal
w f5
deal
deal
deal
deal
w f2
t6 f2
deal
w f5
w t6
t5 t6 4
w t5
deal
deal
deal
deal
deal
w f6
deal
deal
deal
deal
w f1
w f3
w t3
t1 t2 2
t1 f3
w t1
t5 t3
t3 t5 5
t2 t3 7
t3 t2 3
w t3
deal
deal
deal
deal
deal
w f4
deal
w f7
deal
t2 f7
t2 f7
t5 f7
t5 f7
t5 f7
deal
w f5
deal
w f1
t3 f1
t3 f1
w t6
t2 t6
w t2
w t3
w t2
t6 t3
t6 f3
t3 t6 2
t5 t2 2
w t5
deal
deal
w f6
t3 f1
deal
w f3
t6 t2 3
t6 f3
t6 f3
deal
w f6
deal
w f6
deal
w t6
deal
w t1
t2 t1 7
w t2
deal
w f7
t1 t6 4
t1 f7
t1 f7
t3 t1 3
t3 f7
t6 t3 7
w t6
deal
w t1
deal
deal
w f1
deal
deal
w f1
deal
deal
w t6
deal
w f2
deal
w t2
f7 t2
f7 t2
t3 t2 5
t3 f1
t1 t3 4
t1 f1
t1 f1
t2 t1 8
t2 f1
w t2
deal
w t2
w t2
w f2
t1 t6 3
t1 f2
t3 t1 2
t3 f2
w t3
deal
deal
w f8
w f6
t1 f6
w t1
deal
w t1
deal
w f2
deal
w f8
t2 f2
w t2
deal
w f2
t1 t4 7
t1 f2
w t1
w t2
t6 t2 5
w t6
w t3
t6 t3
w t6
w t1
w f5
w f3
t6 f3
w t6
w f2
t3 t6 7
t3 f1
w t3
t6 t1 5
t6 f3
t6 f3
deal
deal
w f4
deal
deal
w f4
t3 f3
t1 t3
t1 f6
t4 f4
t3 f4
t2 t3 3
t2 f4
t1 f4
t2 t1
t2 f7
t4 t2 4
t4 f7
t2 t4 5
t2 f7
t2 f7
deal
w f6
deal
w f7
deal
w t2
deal
w t2
deal
w f4
deal
deal
w f8
w f5
t3 f8
t3 f8
t3 f8
w f8
t4 f5
t4 f5
t4 f8
t4 f8
t1 f5
t1 f5
t1 f4
deal
w f4
deal
w f8
deal
w f5
w f8
t5 f4
deal
deal
w f6
t4 f6
t4 f5
t2 f5
t4 f8
t1 f6
t2 f8
t4 f5
t1 f6
w f6
t6 f4
expect won
