# A win at Fours Up.
game: fours-up
seed: 1
deal
w t2
deal
deal
w t6
deal
deal
w f1
t6 f1
t2 t4 2
w t2
w t2
deal
w t3
deal
deal
t2 t3 2
w t2
t6 t3
w t6
deal
deal
deal
w t2
w t5
t1 t3
w t1
deal
deal
deal
w t2
deal
w t5
t5 t1 3
w t5
deal
deal
w f4
t4 f4
deal
deal
w f4
deal
deal
w f4
t2 f4
t2 f4
t1 f4
t1 f4
t1 f4
deal
deal
t6 t1
deal
deal
w t1
t3 t1 6
w t3
w t3
w t6
deal
deal
w t4
deal
w t3
deal
w f4
t4 t6 3
w t4
deal
deal
deal
deal
w t3
deal
deal
deal
deal
deal
deal
w f8
deal
w f2
w t2
deal
w t4
t3 t2 4
w t3
t1 t4 9
w t1
deal
deal
deal
deal
w f1
deal
deal
deal
deal
w f4
deal
deal
deal
w f5
t6 f5
deal
deal
w f3
t2 f3
t6 f3
t6 f1
t6 f1
w t6
deal
w f5
deal
deal
w f8
deal
deal
deal
w t5
deal
w t5
deal
w t1
t3 t1
w t3
t1 t3 3
w t1
deal
deal
t3 t1 4
w t3
t5 t3 3
w t5
t2 t5 5
w t2
w t2
deal
deal
deal
deal
deal
w f1
t4 t1 5
t4 f1
deal
deal
deal
w f6
w f2
deal
w f7
t1 f7
w f7
t1 f2
t1 f5
t1 f5
deal
w t2
w t2
w f1
w t1
t1 t2 4
t1 f1
deal
deal
deal
w t1
deal
w t1
deal
deal
w t6
deal
deal
t5 t6
t5 f2
t2 f2
deal
w t3
deal
w f2
t6 t2 3
w t6
t1 t6 4
w t1
deal
deal
w f2
t4 f2
w f2
t3 t4 5
w t3
w t3
deal
w f5
deal
w t1
w t1
deal
w f1
deal
w f8
t2 t3 8
t2 f1
w t2
w t1
w t6
t4 t6 3
t4 f5
t3 t6
t3 f8
t3 f8
t1 t4 3
t1 f5
w t1
w f3
w f7
t4 f3
t4 f8
t3 f3
t3 f8
t5 t3 3
t5 f8
w t5
w f4
t3 t4 2
t3 f3
t3 f3
t3 f8
t3 f2
t3 f2
t2 t3
t2 f1
w t2
w f3
w f6
t6 f6
t6 f6
t4 f6
t4 f6
t6 f7
t4 f6
t6 f7
t6 f7
t4 f7
t6 f6
w f8
t4 f6
w f6
t6 f7
t4 f3
t6 f7
w t1
t4 f6
t6 f8
w f8
w f5
t1 f5
t1 f3
t3 f7
t2 f3
t3 f7
t4 f2
t5 f5
w f5
t6 f6
expect won
