# A win at Thieves of Egypt.
game: thieves-of-egypt
seed: 1
t4 t8
t9 t2
t9 t6
t10 t9
t6 t10 2
t5 t7
t4 t7
t3 t4
t3 f1
deal
w t5
t1 t10
deal
deal
w t2
deal
deal
w f1
t9 f1
t5 t9 2
t5 t7
t5 t1
t5 f2
t7 t5 4
t9 t5 3
t2 f2
t2 t6
t2 f1
t2 f1
t9 f1
deal
w t10
deal
deal
w t4
t6 t4 2
t6 t4
w t8
deal
w f1
deal
deal
w t2
t6 t2
deal
deal
w f3
t5 f3
t6 f3
t6 f4
t7 f4
t7 t9
t7 f5
w f5
t6 t8
t5 f2
w t5
deal
w t3
t5 t3 7
deal
w f2
t3 t10 2
t3 f2
deal
deal
w t6
t8 t6 4
deal
w t2
f3 t2
t4 t2
t4 f4
deal
w f4
f1 t6
t8 t6
t8 t9
t3 t9 6
t8 f5
t7 t8
t4 t8 5
t4 t3
t8 f5
t7 f5
t7 t1
t7 f2
t6 t7 8
t6 f6
t2 t8 3
t2 f4
t7 f4
t8 t6 5
t8 f4
t7 f1
t7 f4
t2 t8 2
t4 t2
t4 f1
t9 t3 3
t9 f1
deal
w t2
t10 t9 7
deal
deal
w f6
deal
w f4
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f7
deal
deal
w f7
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
w f8
t6 f8
t6 f3
t9 f8
t6 f8
deal
deal
deal
deal
w t2
t8 t2 5
t6 t8 3
f5 t3
t9 t3
t9 f8
t8 t2
t8 f8
deal
deal
deal
deal
w f3
t2 f3
t3 t9 2
t3 f3
t2 t8
t2 f3
t9 t3 3
t9 f2
t2 f2
t3 t9 4
t3 f3
t3 f2
t8 t2 3
deal
deal
w t4
deal
w f1
t3 t5
t3 f1
w f1
w t4
w f3
t5 t4 2
t5 t1
t7 t5 4
deal
deal
deal
deal
deal
w f2
w t2
deal
w t3
t4 t7 3
deal
deal
w f6
w t4
deal
deal
deal
w f7
t9 f7
t9 f5
w t3
t5 t4 3
t7 f3
t1 f3
t4 t7 2
t4 f2
t5 f3
t7 t5 4
t1 f2
t1 f3
deal
w t5
deal
w f4
t4 t7
t4 f2
deal
w t4
deal
deal
deal
deal
w f6
t2 f6
t2 f5
t9 f6
w t3
w t3
w f4
t9 f8
t7 f4
t2 t4 6
t2 f4
t7 f1
deal
w f5
w f5
w f7
w f7
w f6
t4 f7
t4 f8
t5 f7
t4 f7
t5 f5
t5 f7
t9 f6
w f6
t4 f5
t5 f5
t9 f8
t3 f8
t3 f7
t9 f6
t4 f6
t4 f5
t5 f6
t5 f5
t9 f8
t3 f8
t3 f6
t9 f7
t4 f7
t9 f8
expect won
