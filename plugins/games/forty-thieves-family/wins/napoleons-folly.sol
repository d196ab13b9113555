# A win at Napoleon's Folly.
game: napoleons-folly
seed: 1
t7 f1
t8 f2
t8 f3
t9 f4
t5 t7
t5 t7
t5 f5
t3 t5
t6 t9
t6 t8
t3 t5
t6 t3
deal
w t6
t7 t6
t7 t9
t7 t1
t10 t1
t10 t7
t8 t10
t8 t6
t10 t6
t4 t10
t8 t2
t9 t8
t9 t2
t8 t2
t4 t8
t3 t8
t4 t8
deal
deal
deal
deal
deal
w t8
deal
t8 t5
deal
w t2
deal
w f2
t10 f2
t10 t2
t9 t10
t7 t5
t7 t8
deal
w t2
deal
w f3
t9 f3
w t9
t10 t5
t10 t8
t1 t10
t1 t4
t1 t8
t10 t4
w t10
deal
deal
w t8
t7 t8
t1 t7
deal
w t1
deal
deal
w f5
deal
deal
w f1
t2 f1
t2 f3
t1 f1
t1 f3
t9 f1
t9 f3
w t9
t8 f1
t4 t8
t4 f1
t5 f1
w t5
t2 t1
deal
deal
w t6
deal
w t8
deal
w f1
deal
w t2
deal
w f3
t4 f3
w t4
deal
deal
deal
w f4
deal
w f6
f3 t4
f3 t5
w t5
deal
w t7
deal
w t1
w t1
f1 t7
w t7
t8 t5
t2 t8
deal
deal
w t3
t10 t3
w t10
deal
w t8
deal
w f2
deal
deal
deal
w f6
deal
deal
deal
deal
deal
w t3
t10 t3
w t10
w t10
w t5
t9 t10
w t9
deal
w t4
t7 t9
t7 f1
t2 t4
t2 t9
t2 t3
t2 t7
deal
deal
w f2
w f2
t9 f2
deal
w t4
deal
w f7
deal
w f1
t3 t7
deal
w f7
deal
deal
deal
w f5
deal
w t3
t5 f5
t4 f5
deal
deal
deal
w f2
w t8
t6 t8
t6 f4
t1 t6
t1 f4
t1 t4
t1 f5
w t1
deal
w t10
t2 t10
t7 t10
t9 t7
t9 f2
t2 t9
t2 f5
w t2
t7 f5
t3 t7
t3 f5
t9 f5
w t9
t1 t9
w t1
deal
deal
deal
deal
deal
w f8
t8 f8
t6 f8
t8 f7
t6 f7
t8 f8
w t1
w t1
t5 f8
t8 t5
t4 f7
t8 f7
t6 f4
t8 f3
t4 f8
t10 f3
t10 t1
t10 f2
w f2
t10 f5
t2 f2
w f2
w t2
t4 t7
t4 t1
t4 t3
w t4
w f6
deal
w f6
t5 f6
t5 f4
t5 f8
t6 f6
t1 f8
t6 f7
t7 f6
t5 f6
t8 f7
deal
w f4
t3 f6
t5 f3
t7 f4
t1 f4
t7 f7
t5 f7
t7 f6
t8 f8
t1 f3
t1 f7
t3 f8
t7 f3
t8 f4
t3 f1
t5 f4
t2 f1
t5 f7
t8 f6
t1 f5
t3 f6
t8 f4
t3 f7
t3 f8
w f5
t5 f1
t9 f3
t9 f6
t10 f8
t4 f3
t8 f8
t10 f4
expect won
