# A win at Steps.
game: steps
seed: 1
t7 f1
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f2
deal
w f3
deal
w f4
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
deal
deal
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
w f4
deal
w f5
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
deal
deal
deal
deal
w f6
deal
deal
w f3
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
w f7
deal
deal
deal
t6 f2
t1 t7
t4 t1
t4 f8
deal
deal
deal
w t4
t7 t4 2
t7 t4
deal
deal
w t6
t5 t6
deal
w f3
deal
deal
w t2
w t2
deal
deal
deal
deal
w t5
deal
deal
deal
deal
deal
deal
w f6
deal
w f4
deal
w f1
w t2
t5 t2 2
t3 t5
t1 f1
t6 t1 3
deal
w t7
deal
w t7
deal
w f2
w f2
w t1
t7 t1 3
t7 f3
t5 t7 2
deal
deal
w f5
t2 f5
t2 f1
t5 f1
t3 f1
t1 f1
t2 f3
deal
deal
deal
w f7
deal
deal
deal
w t2
deal
deal
w f7
deal
w f2
w t1
deal
w t3
t4 t3 5
t2 t4 3
t2 f1
deal
w f4
deal
deal
w t5
t6 t5
t6 t7
t6 t5
w t7
w t5
t3 t5 4
deal
w f7
w f7
deal
w t5
f2 t2
t4 t7 4
t7 t4 9
t7 f2
w t7
f1 t7
t2 t7 2
w t2
w t3
deal
deal
deal
w f8
deal
deal
w f5
t4 f5
t5 t3 4
deal
deal
deal
w t2
t7 t2 4
w t7
deal
deal
w f3
t6 f3
w t6
t5 f3
deal
deal
w t2
w t4
t3 t1 3
t3 f2
deal
deal
deal
deal
w f8
w t7
t3 t7 4
w t3
deal
deal
deal
w f6
t1 f6
t1 f4
t4 f6
w t3
w f2
t1 f5
t4 f7
t6 f5
t1 t5 2
t1 f2
w f2
w t6
w f3
t5 t7
t5 f5
t2 t3 7
w t2
t1 f3
t1 f2
w f2
w t2
deal
w t5
t7 f7
deal
w t2
deal
deal
w f3
t1 f3
w f3
t5 t1 5
t5 f2
w t5
t2 t5 3
w t2
t6 t2
w t6
w f6
t4 f6
t3 t4 3
t3 f1
t1 f6
w f6
w f1
w t3
t4 t3 3
t4 f7
t7 t1
t7 f7
t5 f6
t3 t4 4
t3 f5
t3 f1
t1 t5 3
t1 f1
t2 f1
t5 t7 2
t5 f5
t3 f5
t1 f5
t2 f5
t1 f1
t4 t1
t4 f4
deal
deal
deal
w f8
t1 f8
t6 f8
t4 f8
t7 f8
deal
w f4
t4 f4
t4 f8
t7 f4
w f6
w f7
t4 f4
t5 f4
t7 f8
t4 f8
t4 f4
t5 f8
t7 f7
t3 f7
t3 f8
t5 f7
t7 f6
t4 f6
t7 f4
expect won
