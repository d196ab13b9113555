# A win at Alternation.
game: alternation
seed: 8
t4 f1
t2 t1
t3 t7
t5 t4
t3 t4
deal
w t1
deal
deal
deal
deal
deal
deal
w f2
deal
w f2
t2 f2
t2 f1
deal
w t3
t2 t3
t2 t5
t6 t2
t2 t4 2
t2 t7
t3 t2 3
t2 t3 3
t7 t2 3
t2 t7 3
t7 t1 4
deal
deal
w t5
deal
deal
w f3
t1 t2 2
t7 t1
deal
w t7
deal
deal
deal
w f4
deal
w t3
t7 t3 2
t6 t7
f2 t3
t6 t3
t6 t4
deal
deal
deal
w t7
deal
w t1
deal
deal
w f2
t1 f2
deal
deal
w f5
t3 f5
deal
deal
w t5
t2 t5 2
t4 t2 5
t7 t4 3
t5 t7 6
deal
deal
deal
w t2
deal
w f3
deal
w f6
t3 t2 2
t3 f2
t2 f3
t5 t2
t5 f1
t5 t3
deal
deal
deal
w f4
t2 f4
t7 f4
t2 f1
t2 f4
t1 f1
t1 f4
t2 f1
t1 f1
t2 f4
t2 f1
t7 t1 3
t7 f4
t1 t7 4
t1 f1
w t1
t2 f4
t4 t2 2
t4 f1
t3 t4 6
t5 t3
t1 t5 2
t1 t5
t4 t1 7
t4 t2
t4 t6
t5 t3 4
t1 t5 8
t1 f7
t2 t1 4
t3 t2 6
t7 t3
t7 f2
t4 f2
t3 t7 2
t1 t3 5
t2 f2
f1 t1
f4 t1
t3 t1 2
t3 f2
t1 t3 3
t1 f1
deal
w t3
deal
deal
w f3
deal
w f1
deal
deal
w f8
deal
w f4
deal
deal
w f2
t5 t1 6
t5 f2
t1 t5 7
t1 f6
t6 t1 2
w t6
t6 t2 2
t6 f2
t4 t6
t4 t5
w t4
f4 t4
deal
deal
deal
deal
deal
deal
w f5
w t1
t5 f5
t7 f5
t3 t4 3
t3 f4
t5 t4
t5 f5
t2 f5
t1 t7 3
w t1
t7 t1 7
t7 f4
t4 t7 3
t4 f5
t2 t6
t2 f5
t3 f5
t3 f4
w f4
t6 t2 2
w t6
w t5
w f5
w f2
t3 f5
w t3
w f1
t2 t3 5
t2 f5
w t2
t4 t2 2
w t4
w t7
w f8
t1 f8
w t3
w f4
t7 f8
t1 t4 7
w t1
w f7
t6 f7
t4 f7
t4 f8
w f1
w f3
w t4
w f3
w f6
t5 f8
t7 f7
t7 t5
t7 f3
t4 t3 2
t4 f8
t5 t7 2
t5 f8
t4 f3
t3 t4 4
t3 f8
t5 f3
t4 t3 5
t4 f3
t5 f8
t2 t5 2
t2 f3
t3 t4 6
t3 f8
t3 f3
t5 t2 3
t5 f8
t1 f3
w f8
deal
w t3
deal
deal
w f6
t4 f6
t7 f6
t4 f7
t7 f7
t4 f6
t7 f6
t4 f7
t2 f7
t4 f6
t2 f6
t4 f7
t2 f7
t3 f7
t4 f6
w f7
deal
w f6
t3 f6
expect won
