# A win at Taking Silk.
game: taking-silk
seed: 1
t1 t2
deal
w f3
deal
w f4
deal
w f5
t1 t5
t6 t2
t5 t2 2
t5 t6
t5 t3
t5 t3
t6 t3 2
t3 t6 5
deal
deal
w t3
deal
deal
deal
deal
deal
t3 t6 2
w t3
t2 t3 5
deal
deal
deal
w f4
t4 f4
deal
deal
w f2
t1 f2
deal
w t4
deal
deal
w t3
t2 t3
t2 f2
t5 f2
t3 t6 3
t3 f2
w f2
deal
deal
w f1
deal
deal
w f3
t6 f3
t6 f3
t6 f3
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f5
deal
w f6
w f3
t6 t3
t6 f3
t6 f3
t4 t6
t4 f3
t2 t4
t2 f2
t4 t1 2
t4 f2
t2 t4
t6 t2 6
w t6
w t2
w t3
t6 t3 2
w t6
t4 t6 2
t3 t4 9
w t3
w t4
t3 t2 2
deal
w t1
t6 t3 4
w t1
deal
w t2
t4 t2 2
t4 f4
deal
deal
w t5
t3 t5 5
t1 t3 5
t1 t5
t1 t6
t2 t4 3
deal
w t2
t2 t1 6
t2 f3
t2 f3
t3 t2 3
t3 f3
t5 t3 7
t5 f3
t4 t5 3
deal
w t4
deal
deal
deal
w f6
deal
deal
deal
deal
deal
w f2
deal
deal
deal
w f4
w f4
deal
deal
w f7
w t3
t5 t3 3
w t5
t4 t5 3
t4 f4
t4 f4
t4 f4
t4 f4
t4 f2
w t4
w f2
t2 t4 4
t2 f2
deal
deal
w f7
w t2
t1 t2 6
t3 t1 3
w t3
deal
deal
deal
w f1
t3 f1
t3 f1
t5 t6 2
t5 f1
t3 t5
t3 f1
t2 t3 4
t2 f1
t4 f1
t3 t4 6
t3 f1
t4 t3 7
t4 f1
t3 t4 8
t3 f1
w t3
w f1
deal
w t2
t6 t2 4
w t6
deal
deal
w f7
t2 f7
t1 t2 3
w t1
deal
w t6
t5 t6 2
t3 t5
w t3
deal
deal
deal
w f4
t5 f4
w f4
w t5
t6 t5 4
w t6
deal
deal
deal
w f8
t2 f8
t2 f8
t4 f8
w t1
w t1
w t1
w t3
w t1
w f5
t2 f5
w f7
w f5
w t6
t4 f8
t5 f5
t4 f8
t4 f8
t2 t3 6
w t2
w f6
deal
w f6
t3 f6
t3 f6
t5 f6
deal
w f5
t1 f6
t3 t5
t3 f5
t4 f8
t1 f6
t4 f5
t4 f6
t3 t4 2
t3 f6
t4 f8
t4 f5
t6 f5
t6 f5
w t6
w f7
t5 f7
t5 f7
t1 f8
t5 f7
t4 f8
t5 f7
t1 f7
t1 f8
t2 f8
t3 f6
t4 f7
t3 f7
t4 f5
t6 f6
expect won
