# A win at Midshipman.
game: midshipman
seed: 1
t1 f1
deal
w f2
deal
w f3
deal
w f4
t2 t3
t9 t3
t9 t4
t1 t9
t8 t3
t8 t2
t1 t8
t1 t4
t8 t1
t5 t8
t5 t6
deal
deal
deal
deal
deal
deal
deal
w t5
deal
deal
w t4
w t3
t1 t5
w t1
deal
w f3
t7 f3
deal
deal
w f1
t9 f1
t9 t3
t7 t9
t2 t3
t2 f1
t2 f1
deal
w t5
deal
w t5
deal
w t4
deal
w t8
deal
w t3
deal
w t7
deal
w f2
w f2
t4 f2
t9 f2
t9 t2
w t9
t4 t2
t4 t5
t2 t5
t2 f1
t4 t8
t2 t4
t7 t2
t7 t9
t7 f2
w t7
t2 t9
w t2
w t8
w t4
deal
deal
w t7
deal
deal
deal
deal
w f1
w t4
deal
deal
deal
w f4
deal
w f5
t3 f5
t3 f4
t3 f3
t5 f3
t3 t5
t4 t3
t4 f3
w t4
deal
w t1
deal
t3 t4
w t4
w t4
w t1
t5 t3
w t5
deal
deal
deal
w t3
f4 t3
t7 t3
t7 f5
t6 t7
t6 t2
deal
w t5
t4 t5
f5 t4
t3 t4
t7 t2
w t6
t8 t7
t8 f2
f1 t8
t7 t8
t3 f4
t4 t7
t4 f5
t4 f4
t3 t4
f5 t4
t7 t4
t8 t7
t8 f1
t8 t1
f2 t1
t7 t1
t8 t7
t8 t9
t8 t7
w t9
w t8
deal
deal
deal
w t5
deal
deal
deal
deal
deal
w t2
t8 t2
w t8
w t8
t3 f4
deal
w t7
t3 t7
t3 f3
deal
f1 t3
w t3
deal
w t7
deal
deal
w f6
w t3
w t7
deal
deal
w f6
deal
deal
deal
w f5
t7 f5
t3 f5
t1 f5
t1 f2
deal
w t2
f3 t2
f1 t2
t7 t2
t7 f1
t7 f5
t1 f5
t7 t1
t9 f5
t7 t9
w t7
deal
deal
w f6
t1 t9
deal
w t1
f2 t1
t3 t1
t3 f1
t9 f1
t3 t9
t3 f1
t3 t7
t3 f5
t3 t6
w t3
deal
w t7
deal
deal
w t8
deal
w f1
t6 f1
t3 f1
w t3
t6 t3
t6 f1
t6 f7
t5 f7
deal
deal
w f8
t4 f8
t4 f7
t5 f8
t4 f8
t5 f6
t2 f6
t5 f8
deal
w f7
t1 f6
t2 f8
t4 f7
t2 f3
t4 f4
t1 f2
t5 f7
t4 f7
t5 f8
t5 f7
t6 f6
t1 f3
t4 f6
deal
w f4
t2 f2
t2 f7
t9 f4
t1 f2
t4 f4
t9 f3
t4 t6
t4 f8
t1 f7
t5 f8
t2 f8
t9 f2
w t3
w t4
w f4
w f6
t1 f2
t2 f4
t5 f3
t5 f5
t7 f6
t3 f3
t7 f8
t8 f6
t2 f3
t7 f6
t8 f8
t9 f7
w f5
w f2
t3 f7
t2 f5
t3 f3
t4 f7
t6 f6
t9 f4
t5 f2
t8 f4
t9 f8
expect won
