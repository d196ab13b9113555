# A win at Napoleon's Exile.
game: napoleons-exile
seed: 1
t7 f1
t8 f2
t8 f3
t9 f4
t5 t7
t5 t10
t5 f5
t3 t5
t4 t8
t9 t2
t3 t5
t6 t2
t7 t2
t7 t1
t7 t5
t10 t2
t10 t1
t10 t5
t6 t10
t6 t3
t1 t6
t7 t1
t4 t7
t4 t3
t4 t5
t1 t4
t1 t5
t4 t5
t3 t4
t3 t7
t4 t7
t3 t4
deal
deal
deal
deal
deal
deal
w t7
deal
deal
deal
w f2
w t5
w t6
deal
deal
w f3
t9 f3
t8 f2
t8 f2
t5 f2
t6 t9
t6 f2
t6 f2
t1 f2
t1 t6
t2 t5
deal
deal
w t8
deal
w t9
t2 t8
t1 t8
t1 t2
w t1
w t9
deal
deal
deal
deal
w f1
deal
w t7
t10 f1
t10 f3
t8 f3
t8 f3
t8 f3
t1 t7
w t1
w f5
w t10
t8 f3
w t8
t5 t2
deal
w t9
deal
w t5
deal
deal
deal
deal
deal
deal
w f4
deal
w f6
deal
deal
w f1
w t1
t2 f1
w f1
deal
w t1
t5 t2
t10 t1
t10 f3
w t10
w t1
w t5
t9 t10
t9 f4
t9 f4
t9 f4
t2 t9
deal
w t4
t3 t4
w t3
f2 t3
t1 t3
t2 t3
t5 t3
t5 f4
t5 f1
t2 t5
t2 f1
deal
f2 t1
w t9
t5 f2
deal
deal
deal
deal
w f6
deal
deal
deal
deal
deal
deal
w t5
w f3
t6 f3
w t6
w t6
w t3
t8 t6
deal
t2 t8
f4 t5
f2 t7
w t7
t1 f2
deal
deal
deal
w f7
w t5
w t7
deal
w t4
deal
w f7
w t4
t2 f1
t2 t6
t2 t1
w t2
deal
t8 t6
w t8
w t8
w t7
deal
deal
w f5
t3 f5
t3 f5
t3 f5
t1 f5
t1 f5
t1 f5
t1 f5
t1 f5
w t1
t2 f5
w t2
w f6
w f5
w t3
deal
w t4
t5 t3
t5 f4
deal
w f3
deal
w f7
t7 f7
t7 f7
t7 f7
t7 f7
deal
w f2
t6 f2
deal
w f2
deal
t2 f3
deal
deal
deal
deal
w f8
t10 f8
t10 f8
t9 f8
t9 f8
deal
w f6
t3 f6
t3 f6
t5 f6
t9 f8
t3 f8
t3 f7
t5 f8
t7 f6
deal
w f4
t4 f4
t3 f4
t4 f7
t4 f1
t5 f8
t5 f4
t7 f6
t5 f1
t6 f6
t6 f4
t7 f7
w f2
w f8
w f7
t1 f2
t4 f8
t5 f7
t6 f8
t7 f6
w f2
t4 f6
t4 f7
t7 f1
t7 f8
t8 f4
t5 f1
t6 f4
t8 f6
expect won
