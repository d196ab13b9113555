# A win at Outback Patience.
game: outback-patience
seed: 4
deal
t6 t3 6
deal
t7 t2 6
t1 t7 6
t4 f1
deal
deal
deal
t4 f1
t3 f1
t8 f1
t2 t8
t2 t8 8
t5 t2
deal
deal
t7 t5
t8 t2 12
t3 t8
deal
t4 t8 4
t5 t4 2
t8 t5 2
deal
t2 t4 14
deal
t4 t2 10
t7 t4 4
t2 t7 6
w f2
w t8
deal
deal
t4 t8 2
deal
deal
deal
t4 f3
deal
w f4
t7 t4 4
deal
deal
t5 f4
deal
deal
deal
t3 t7 11
deal
t2 t3 5
t7 t2 7
deal
w f1
deal
deal
deal
deal
deal
deal
deal
w f5
w f5
t3 f5
t2 t3 6
w f1
deal
t8 t3 7
w t4
deal
deal
deal
w f5
w t3
deal
deal
deal
deal
deal
w t6
deal
t3 t6 10
deal
w f6
t1 f6
t6 t1 9
deal
w f5
t3 f5
t6 f7
t6 f7
deal
t6 f7
deal
t4 t6 2
t7 t6
deal
deal
t7 f7
t7 f4
w t1
w f5
t8 f5
t8 f1
deal
deal
t5 t8 2
w f1
t5 t8 2
t5 t1
t2 f1
t2 f1
t2 f5
t4 f5
w f7
w t3
t4 f7
t4 f2
w f1
t1 f2
t1 f2
t1 f2
t1 f2
f1 t8
f1 t8
w t8
w f4
t1 f4
t1 f4
t1 f4
w t2
t8 t2 4
w t3
t7 t1 5
w f2
w t6
w t7
w f4
w f5
w f7
w f2
w t5
w t6
w f4
w f1
w f7
w t7
t8 f1
t8 f1
t8 f1
t6 f7
t6 f7
w t8
w f6
w f6
w f5
t6 f7
t1 t5 6
t6 f7
t5 t8 8
t6 f5
t8 f6
t8 f6
t8 f6
t8 f6
t8 f6
t8 f4
t1 f4
t1 f4
t1 f4
f1 t1
f1 t1
f1 t1
f1 t1
f1 t1
f1 t1
w t1
w f7
w f6
w t1
w f3
w f1
t3 t1 4
t4 f3
t4 f3
t4 f3
t4 f3
t2 f1
t4 f3
t8 f6
t8 f6
t3 f2
t8 f6
t4 f3
t4 f3
t4 f2
w f2
w f8
t3 f3
t1 f8
t1 f8
t3 f3
t3 f2
t3 f2
t1 f8
t7 f3
t7 f3
t1 f8
t1 f8
t1 f8
t1 f8
t1 f8
t1 f1
t2 f8
t1 f1
t1 f1
t1 f1
t2 f8
t2 f8
t2 f8
expect won
