# A win at Wheatsheaf.
game: wheatsheaf
seed: 5
t7 f1
t7 t8
t7 f5
t7 f2
deal
w t2
deal
w f6
deal
deal
deal
w f6
t1 f6
deal
w t3
t4 t3
deal
w t4
deal
w f5
deal
deal
deal
deal
w f3
deal
w t6
deal
deal
w t7
deal
deal
w f7
w f7
deal
deal
w f6
deal
deal
deal
w t3
deal
w f4
deal
w t3
deal
w t8
deal
w f5
deal
deal
w f3
deal
deal
w t1
deal
w f8
t6 f8
t6 f8
t7 f8
t7 f8
deal
deal
w t5
deal
deal
w f6
deal
w f5
deal
w t3
deal
w t5
w t5
deal
w f6
deal
w t2
w t2
deal
deal
w f1
deal
deal
w f6
t3 f6
t3 f6
t3 f6
t3 f6
t3 f4
t3 f4
deal
deal
deal
deal
w f7
deal
deal
deal
w f1
w f1
deal
deal
w f6
deal
deal
deal
w t2
deal
deal
w f5
deal
deal
deal
deal
deal
w f4
deal
w t2
t1 t2
t1 f7
t2 f7
t2 f7
t2 f7
t2 f7
t1 t2
t7 t2
deal
w t4
deal
w f7
deal
w t1
deal
w f8
t8 f8
t8 f8
t8 f1
f8 f1
f8 f1
f8 f1
f8 f1
w f1
t7 f1
w f1
w t8
deal
w f1
deal
deal
w f5
deal
w f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
deal
deal
w f2
deal
w f4
deal
w t1
t6 t1
deal
deal
deal
w f6
deal
deal
deal
deal
w f3
t5 f3
t5 f3
deal
t2 f3
t2 t7
w t7
w t2
deal
w f8
deal
w t2
deal
w t5
deal
deal
w f7
deal
w t3
deal
w f2
w f2
deal
w f2
w f2
w f8
w t5
w t3
w t3
w t2
w f2
w f3
f5 f3
f5 f3
f5 f3
f5 f3
f5 f3
t3 f3
t3 f5
t3 f5
t3 f5
w t5
w t6
w f7
w f4
t3 f4
t3 f5
t6 t3
t6 f7
t3 f7
t8 t6
t8 f4
t6 f4
t2 t8
t2 t8
t2 t8
t2 f8
t8 f8
t8 f8
t8 f8
t7 f8
t7 f8
t7 f8
t4 t2
t4 t3
t4 f5
t3 f5
t2 f5
t1 t2
t1 t2
t1 t3
t1 f4
t3 f4
t2 f4
t5 t1
t2 f4
t5 t2
t5 t2
t5 t3
t5 f5
t3 f5
t2 f5
t2 f5
t1 f5
expect won
