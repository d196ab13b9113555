# A win at Number Ten.
game: number-ten
seed: 1
t7 f1
t8 f2
t8 f3
t9 f4
t7 t1
t9 t2
t9 t8
t6 t2
t5 t2
t5 t10
t5 f5
t8 t10 2
t3 t5
t3 t5
t2 t7 4
t1 t2 2
deal
w t2
deal
deal
deal
deal
deal
w t1
t2 t1 4
t2 t5
t2 t8
t1 t2 6
t1 t2
t9 t8
t7 t9 5
deal
w t1
deal
w t7
deal
w f2
t4 f2
deal
deal
w f3
t10 f3
t6 t10
t6 t3
t7 t6 2
t4 t7
t4 t3
t6 t4 3
t3 t6 3
t9 t6 5
t10 t9 4
t10 t5
t10 f3
t2 f3
deal
w t5
deal
deal
w t4
w t5
t1 t5 2
w t1
deal
w t10
deal
w f5
deal
deal
w f1
t1 f1
w t1
t4 f1
deal
deal
deal
w t2
deal
deal
w t8
t5 f1
deal
deal
deal
deal
w f4
deal
w f6
w f1
t9 f4
w t9
w t10
t9 t10 4
deal
w t3
w t3
w t9
deal
w f4
t10 t2 2
t4 t6
deal
deal
w t7
t2 t7 9
w t2
t4 t2 3
w t4
t8 t4 4
w t8
deal
w t6
f2 t6
t9 t6
w t9
w f5
t10 t5
deal
w t5
f3 t10
t5 t10
t5 f4
t2 f4
deal
deal
deal
w f6
w t9
t3 t9 3
w t3
t1 t3
t3 t1 2
deal
w t3
deal
w f5
t4 f5
t5 f5
t7 t5 4
t7 f1
t4 t2
t4 f5
t6 t4 6
t6 f1
t7 t9
t7 f1
t10 t7 6
t5 t9 5
t5 f5
t2 t3 3
t2 f5
t7 t2
t7 f3
t3 f3
t4 t10
t4 f2
t2 f2
t4 t2
t4 f2
t7 f2
t7 f3
t3 f2
t9 t7 5
t9 f2
t3 t6
t3 f2
t4 t6 2
t4 f3
t5 f3
t5 f5
t1 f5
deal
deal
deal
w f3
t7 t5 8
t7 f3
t7 f5
w t3
w f3
t7 f3
w f5
deal
deal
deal
deal
deal
w f7
w t7
w t6
t2 t7
deal
w f1
deal
w f7
t8 f1
t1 f1
t3 f1
deal
w t8
t5 t1 4
w t5
deal
deal
w f6
w t2
deal
deal
w t8
w t4
w t4
deal
w f7
t5 t3 4
t5 f2
deal
deal
deal
deal
deal
deal
deal
w f8
t10 f8
t1 f8
t7 f8
t1 f7
t6 f7
t3 f7
t1 f8
deal
w f6
t7 f6
t6 f8
t3 f8
t6 f7
t1 f6
t4 f6
t3 f6
t6 f8
t3 f8
deal
w f4
t4 f4
t4 f6
t9 f4
t9 f6
w f2
w f8
w t8
w t1
w t3
w f7
t6 f7
t3 f7
t6 f4
t5 f4
t6 f6
t6 f4
t8 f7
t2 f2
t5 f7
t5 f4
t9 f8
t1 f2
t6 f7
t8 f8
t9 f6
t8 f6
t9 f8
expect won
