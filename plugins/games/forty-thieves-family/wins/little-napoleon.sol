# A win at Little Napoleon.
game: little-napoleon
seed: 1
t4 f1
t3 t5
t7 t8
t3 t4
t4 t3 2
t8 t4 2
t5 t6 2
deal
w t8
t7 t8
t7 f2
t1 t7
t1 t8
t3 t1 3
t1 t6 4
t4 t8 2
t4 t3
deal
deal
deal
deal
w f3
w t8
deal
w f4
deal
w f5
t1 t8
t2 t1
t2 t7
t2 t3
w t2
w t7
t4 t3
t2 t4
t8 t2
t6 t4 3
deal
w t8
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f4
deal
deal
w f1
t4 f1
w t4
w t8
w t6
t7 f4
t7 f4
t8 f4
t8 f4
t8 f4
t8 f4
t8 f4
w t5
t2 t3 2
t4 t2
t4 f1
t4 f1
t4 f1
w t4
deal
deal
w f1
deal
w t7
t8 t4
t1 t7
w t1
t3 t1 2
t3 f1
t3 f1
deal
deal
w f2
deal
deal
w f3
t2 f3
w t2
t3 t2
deal
w t2
w t2
deal
t6 t1
deal
deal
w t4
w t6
f4 t5
f4 t5
f4 t5
t6 t5 2
t6 t4 2
t5 t4 2
t5 f4
t5 f4
t5 f4
deal
deal
t6 t5
w t2
t4 t2 2
deal
deal
deal
w f5
w t4
t1 t4
deal
w f6
t1 t5 3
w t1
w t5
w t1
t7 f5
t7 f3
t4 f3
t4 f3
t4 f3
t4 f3
t6 f3
deal
w t6
t5 t4 4
t5 t6
t5 f4
deal
w f5
t7 f5
t7 f5
w t7
w f2
deal
deal
w t7
t5 t7
deal
w t2
t1 t2 2
w t1
t4 t1 4
deal
w t1
deal
w t5
t4 t5 3
w t4
t5 t4 4
deal
deal
w f6
w t5
deal
deal
w f2
t3 t5
t1 t3
t1 f2
t1 f2
t1 f2
t1 f2
t1 f2
w t1
f4 t5
t6 t5
t6 f2
t6 f2
deal
deal
deal
w f1
t7 f1
t7 f2
t4 t7 4
t4 f2
w t4
w f1
t7 t4 4
t7 f1
t2 t7 6
deal
w t2
w t2
deal
w t6
deal
w t6
t3 t6
t5 t3
t5 f4
deal
deal
w f7
w t2
deal
w f3
deal
w f7
t8 f3
deal
deal
deal
w f6
deal
w t4
deal
deal
deal
w t1
w f7
t6 f7
t6 f7
t6 t1 2
t8 t6
t1 f7
t1 f7
w t8
t1 f7
t1 f7
t8 t1 2
t8 f3
t7 t8 6
t5 t1
t2 t5 7
t5 t2 8
w t5
t5 t7 2
t5 f3
deal
w f7
deal
w t5
deal
w f4
deal
deal
deal
w f8
t8 f8
t8 f8
t8 f8
t8 f8
deal
w f6
t2 f6
t2 f6
t2 f6
t8 f8
t2 f6
t8 f8
t8 f8
deal
w f5
t2 f6
t3 f8
t4 f5
t2 f6
t4 f5
w f7
w f8
t1 f8
t2 f6
t4 f5
t1 f8
t2 f6
t4 f5
t1 f8
w f6
t4 f5
t4 f5
t6 f4
t7 f7
t5 f4
t7 f7
expect won
