# A win at Rank and File.
game: rank-and-file
seed: 1
t5 t6
t7 f1
t8 f2
t8 f3
t9 f4
t5 t10
t5 f5
t10 t7 2
t3 t5
t1 t10
t1 t5
t8 t1
deal
t6 t8 2
t6 t1
t9 t2
t7 t10 3
t2 t7 2
deal
deal
deal
deal
deal
w t3
t2 t3
t10 t2 5
t2 t5 6
t4 t10
deal
deal
w t8
t10 t8 2
deal
w f2
t8 f2
deal
deal
w f3
t9 f3
t8 f3
t9 t2
t7 t9 3
deal
w t3
t1 t5 2
t1 f3
t2 f3
deal
w f3
deal
w t8
deal
w t10
t7 t2
t4 t7
t4 t6
t4 f3
t6 t4 2
deal
w f5
t6 t9
t3 t6 4
t9 t4 4
t3 t9
deal
deal
w f1
t5 f1
t5 f2
t8 f1
t8 f2
t5 f1
t5 f2
t4 f2
t2 f1
t5 f1
t5 f2
t4 f1
t5 f3
t4 f2
deal
w t4
deal
t6 t5 2
t6 f2
deal
w t1
t8 t4 3
w t8
deal
w f1
deal
w t4
deal
w t5
deal
t4 t9 8
w t4
deal
deal
w f4
deal
w f6
w t2
t1 t5 2
w t1
w f4
deal
w t3
t10 t3 2
deal
w f4
w f4
t2 f4
w t10
deal
deal
w t7
t6 t7
w t6
deal
w t9
deal
w t5
t4 t5
w t4
w t9
t8 t9
w t8
deal
w t8
deal
deal
w f6
w t4
t10 t4
w t10
deal
deal
t1 t8
w t1
deal
deal
deal
w f3
deal
deal
deal
deal
deal
w f7
t3 t4 3
t3 f3
w t3
deal
deal
w f7
w f1
t7 f1
deal
deal
deal
w f5
t1 f5
w t1
t3 f5
w t3
t10 f5
t2 f5
t4 f5
t6 f5
w t2
deal
w t6
w t10
deal
w f3
deal
w f7
w t6
deal
w t4
deal
deal
deal
deal
deal
deal
w f8
t9 f8
t5 f8
t5 f7
t2 f7
t9 f6
t9 f8
t5 f8
t10 f7
deal
w f6
t9 f6
t5 f6
t6 f6
t9 f8
t5 f8
t5 f6
t9 f7
t4 f7
t9 f8
t4 f8
deal
w f4
t6 f4
t5 f4
t9 f6
t4 f5
t5 f6
t8 f5
t9 f4
t9 f6
w f2
w f8
t7 f5
w t2
w t6
w t4
t8 f1
w f1
w t3
w f7
t4 f7
t2 f7
t1 f2
t4 f4
t4 f6
t5 f8
t3 f8
t3 f5
t4 f3
t5 f7
t6 f2
t7 f8
t8 f6
t9 f4
t5 f4
t9 f7
expect won
