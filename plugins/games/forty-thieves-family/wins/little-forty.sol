# A win at Little Forty.
game: little-forty
seed: 9
t1 f1
t2 f2
t3 f1
t8 t6
t8 t1
t8 t3
t8 t3
w f3
w t9
deal
w f1
w t10
deal
w t1
w f2
t3 t10
t3 t1 2
t3 t8
t2 t8
t10 t1
t10 f2
deal
w t2
w f4
w t7
t1 f4
t5 t7
t5 t3
t5 t4
t3 t5 2
w t5
t7 t5 3
t7 f1
t7 t9
t7 t6
w f4
t6 t7
w f1
t2 f4
t3 f4
w f3
t1 f3
t10 f3
t3 t1
t5 t3
t10 t5
t10 t6
deal
deal
w f5
w t1
w t4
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
f3 t2
f2 t2
t1 t2
t1 f2
t1 f3
t1 f3
t1 f1
t4 f1
t4 f1
t10 f1
t3 t4 2
w t7
f1 t7
t4 t7 2
deal
deal
w t3
w f6
t2 f6
t4 t3
t7 t3 2
f1 t7
t8 t7
t8 f1
t8 f1
t6 t8
deal
deal
deal
deal
w f1
deal
deal
deal
deal
w f6
deal
deal
deal
w f6
deal
deal
t4 f6
t4 t7
t9 f1
t9 f1
t9 f1
t9 t7
t9 f4
t1 f4
t3 t1 2
t9 f7
t4 f7
t10 t4
t2 t9
t2 t7
t4 t3 2
t9 t7
t9 t2
t10 t2
t6 t10
t8 t10
t9 t8
w t9
t8 t9
t8 t6
t10 t6
t8 t10
w f6
w f3
t5 f3
t5 f4
t5 f4
t3 t8 3
t1 t3 3
t5 t6
t4 f6
t4 f3
t8 t5 4
t8 f7
t4 t8
t6 t4 2
t1 t4
t9 t1 2
t8 t6 2
t8 f2
t4 t8
w f3
t6 f3
t6 f3
t6 f3
t6 f3
t6 t3
t6 t3
t7 t6
t2 t7
t2 f7
t2 f2
t2 f5
t2 f2
t2 t8
t3 f7
t7 f5
t3 f7
t7 f5
t7 f5
t7 t8 2
t3 f7
t3 f7
t3 f7
t5 f2
t3 f4
t10 f4
t10 f4
t5 f2
t7 f6
t5 f2
t5 f2
t1 f2
t1 f2
t7 f6
t4 f6
t4 f6
t9 f4
t1 f2
w f5
t4 t10
t4 f8
w f5
t4 f7
t3 f7
t4 f5
t9 f5
t4 f8
t3 f6
t10 f7
t10 f7
t1 f6
t6 f8
t7 f5
t7 f5
t7 f5
t2 f5
t6 f8
t9 f8
t8 f8
t8 f8
t8 f8
t8 f8
t8 f8
t5 f8
t5 f8
t5 f8
expect won
