# A win at Double Rail.
game: double-rail
seed: 3
t4 t2
deal
deal
deal
w f1
w t4
w t2
t5 t1
deal
deal
deal
w f2
deal
deal
w f3
w t3
w t2
w t5
deal
deal
w t5
t1 t2 2
w t1
t4 t1
deal
deal
w t1
t2 t4 5
t5 t2 2
t1 t5 2
t3 t1 2
w t3
deal
deal
deal
deal
deal
deal
w t4
w t4
deal
t5 t4 2
w t5
t4 t5 9
w t4
deal
w t1
deal
w t3
deal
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
deal
w f3
deal
deal
deal
w t2
deal
deal
w t4
deal
deal
deal
deal
w f5
deal
deal
w f3
w f3
deal
w t2
deal
deal
w f2
deal
t1 f5
t1 f2
t5 t1
t5 f2
t5 f3
w f3
w t5
t1 t5 2
t1 f2
w t1
w t2
w t2
t5 t2 3
t5 f2
f3 t5
f3 t5
t3 t5 2
w t3
t2 t3 10
w t2
t5 t2 10
w t5
t2 t5 2
t2 f3
w t2
deal
deal
deal
w f4
deal
w t1
t3 f4
deal
w f5
deal
w f4
t5 t3
t5 f5
t3 t2 2
t3 f5
t2 t3 3
t2 f3
deal
w f5
deal
deal
w f6
f4 t5
w t5
t2 t1
t3 t1 4
t3 f5
t3 f5
t1 t3 6
t1 f5
t3 t1 7
t4 t3
t4 f5
deal
w t4
f5 t4
t1 t4 7
t4 t1 4
f2 t4
t5 t4 3
t4 t5 4
t4 f3
t2 f3
w f3
deal
deal
w f5
deal
w f2
deal
deal
deal
deal
deal
w f7
w t1
w t2
deal
deal
deal
w t2
t1 t2 5
deal
w t1
deal
w f5
deal
w t1
t4 t1 4
w t4
deal
deal
deal
deal
w t4
w t4
deal
w t1
w t1
t4 t1 3
w t4
w t4
f3 t4
f3 t3
f3 t3
t5 t3 4
w t5
t3 t5
t3 f4
t5 t3 2
t2 t5 5
deal
deal
deal
w f1
t5 t1
t5 f1
t1 t5 2
t1 f1
t1 f1
t1 f1
t2 f1
t1 t2
t1 f1
t1 f1
t3 t1 7
t3 f1
t1 t3 8
t1 f1
t4 t1 3
w t4
deal
w t1
w t1
w t1
t2 f3
t3 t2 5
t3 f3
t1 t3 3
t1 f3
deal
w t1
deal
w t4
t1 t4 3
t1 f1
w f1
w f5
w f4
t5 t3 4
t5 f4
w t5
t2 t1 10
t2 f5
t1 t2 4
t1 f4
deal
deal
w t1
deal
t2 t1 4
w t2
deal
deal
deal
w t5
w t5
deal
w t2
deal
deal
w f8
t3 f8
t1 f8
t2 t5 2
w t2
deal
deal
w f7
t3 f7
w f3
w f8
w f3
deal
deal
w f6
t1 f7
w f2
t1 f7
t1 f7
w t1
w f6
t3 f6
t3 f6
t1 f6
deal
deal
deal
w f8
t3 f8
t1 f8
t3 f6
t3 f6
t3 f6
t5 t3
t5 f6
w f6
t1 f2
t2 f2
w t2
deal
w t5
t1 t5
t1 f2
t3 t1 2
t3 f2
t3 f2
w f2
w f3
w t2
w f4
w t1
w f8
w f7
t1 f7
t1 f4
t4 f7
t4 f7
t5 f8
t1 f8
t4 f7
t5 f4
t1 f4
t1 f6
t4 f7
t5 f8
t1 f7
t2 f8
t3 f8
t5 f4
t2 f3
t4 f4
t5 f6
expect won
