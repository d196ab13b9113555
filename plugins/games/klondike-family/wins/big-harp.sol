# A win at Big Harp.
game: big-harp
seed: 1
t1 t10
t4 t9
t1 t3
t8 t10
t1 t8
t1 t5
t1 t3
t6 t10
t5 t6 2
t5 f1
t6 t4 3
t8 t6 2
t6 t3 3
t8 t5
t4 t8 4
t4 f2
t9 f2
t7 f2
t10 t8 4
t3 t10 6
t3 t1
t3 t2
t3 f3
t2 t1 2
t4 t3
t2 t1
t2 t8
t6 t2
t1 t6 5
t1 f4
t6 f4
t9 f4
t1 f4
t1 f4
t9 f4
t2 t9 2
t2 t5
t6 t2 5
t5 t6 3
deal
deal
deal
w f1
t7 f1
w t9
t7 t9
t7 t6
t5 t7
t5 f5
w f5
t2 f5
t2 f1
t8 f1
t6 f1
t6 t9 3
t3 t6 2
t10 t3 6
t2 t10 4
deal
deal
deal
deal
deal
deal
w f4
deal
deal
deal
w f3
deal
w f6
w t9
t3 f3
w t3
w t9
f4 t6
t1 t6
t2 t1
t2 t1
w t1
w t6
deal
w t4
t3 t4 7
deal
w f3
t4 t6 2
t4 f3
deal
deal
w t5
t4 t5 6
f4 t2
t9 t2
t9 f3
deal
w t2
deal
w f2
t10 f2
t2 t10 2
t2 f4
t8 f2
t8 f1
t9 f2
t10 t9 4
t10 f1
t3 t10
t1 f1
t6 t1 7
t4 t6
t2 t4
w t2
t1 t8 5
t1 f2
t9 t2 5
t9 f2
t9 f1
t5 t3 5
t5 f1
t1 t5 3
f5 t2
w t2
w t1
t4 t1 2
t2 t4
t2 f5
deal
deal
deal
w f6
w t7
w f1
t3 t7 6
deal
w t3
f1 t10
t6 t10
deal
w f5
deal
w t6
t9 t6
t9 f1
t6 t9 2
deal
w f1
deal
w t9
t1 t9 3
deal
t2 t6
t2 f5
t7 f5
t9 f5
t7 f4
t7 f5
t2 t3 3
t2 f5
deal
deal
deal
deal
w f7
w t3
w t1
w t2
t6 t1
deal
deal
w f7
w t10
t3 t10 5
t10 t6 3
w t10
t9 f4
t5 f4
deal
w t3
deal
deal
w f6
deal
w t9
t6 t9 3
w t6
deal
w t3
t5 f5
deal
w f7
deal
deal
deal
deal
deal
deal
deal
w f8
t4 f8
t8 f8
t1 f8
t8 f7
t1 f7
t8 f8
t2 f7
deal
w f6
t9 f6
t8 f6
t9 f8
t8 f8
t9 f7
t10 f6
t8 f6
t10 f8
t8 f8
deal
w f3
t9 f3
t7 f3
t9 f6
t7 f6
w t3
w t3
w t1
w t2
w f2
w f7
t3 f4
t9 f8
t9 f5
t10 f7
t8 f7
t1 f2
t3 f7
t5 f4
t7 f8
t3 f4
t9 f8
t10 f3
t6 f2
t8 f3
t8 f7
t2 f2
t10 f6
t5 f5
t7 f6
t3 f5
t7 f4
t8 f8
t9 f6
t10 f3
t5 f3
t10 f7
expect won
