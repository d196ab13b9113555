# A win at Gargantua.
game: gargantua
seed: 1
t4 t1
t3 t1
t4 t1
t4 t9
t5 t2
t6 t4
t2 t9 2
deal
deal
t3 t7
deal
deal
w t1
deal
deal
w t8
deal
deal
w t9
t7 t9 2
t7 f1
t9 t7 7
t7 t9 8
t7 f2
t8 f2
t4 t6 2
t9 t4 9
t1 t5
t1 f2
t5 t1 2
t5 f2
t4 f2
deal
deal
deal
deal
deal
w f1
deal
deal
w t8
deal
w t4
deal
deal
deal
deal
deal
w t6
deal
deal
w f3
deal
w t3
t7 t3
t7 f4
t7 t2
t9 t7
t9 f5
w f5
t9 f2
deal
deal
deal
deal
deal
w t4
deal
w t5
deal
deal
w f3
deal
deal
deal
w t7
deal
deal
deal
deal
deal
w t2
deal
deal
w f6
w t6
t1 f6
t1 f1
deal
deal
deal
deal
deal
w f3
deal
deal
deal
w f6
t1 f6
t2 f6
deal
w t9
deal
deal
deal
w t5
deal
w t5
t6 t5 5
t6 t9
deal
deal
w f7
t8 f7
w t7
deal
w f3
t5 f3
deal
deal
deal
deal
deal
w t2
deal
w f5
t4 t9 3
t4 f2
deal
w t3
deal
w f1
w f1
t5 f1
deal
deal
w f4
t8 f4
t8 f3
t8 f8
t2 t5 2
t2 f3
t5 t2 9
w f3
deal
deal
w f3
deal
deal
deal
deal
w f7
w t3
deal
w f5
t1 f5
t9 t1 2
t9 f6
t9 f1
deal
deal
w t5
t6 t5
deal
w f7
deal
deal
deal
w f4
deal
deal
w t7
t1 t3 3
w t1
w t7
w t1
deal
deal
deal
deal
w f8
t8 f8
t3 f8
t2 f8
t2 f5
t3 f7
w t6
w f8
t2 f6
t8 f1
t8 t1
t6 t8 2
t6 f8
t9 f6
w t2
w t8
w f4
t3 f4
t2 f4
w f1
t7 f6
t4 f8
t8 t7
t8 f1
t2 f2
t9 f2
t9 t6
t9 t8
t9 f7
t3 f7
t3 f4
t2 f8
t7 f4
t2 f2
t5 f2
t1 f1
deal
w t9
t8 t9 3
t8 f7
t4 f7
t7 f7
t4 f3
w f3
w f6
t2 f6
t2 f1
t1 f3
deal
w f6
t2 f6
t1 f1
deal
t3 t4 2
t3 f7
deal
w f2
t6 f2
deal
w f8
t7 f8
t7 f7
t7 f3
deal
deal
w f5
w t1
w f5
t4 f5
t4 f4
t9 f5
t4 f5
t4 f8
t1 f8
t9 f4
t4 f7
t5 f4
t9 f5
t5 f5
t9 f4
expect won
