# A win at Batsford.
game: batsford
options: redeals=0
seed: 2
t2 f1
t2 f2
t6 f3
t10 f2
t7 f3
t4 r
t5 t4
t5 r
t6 t5
t6 t1
t3 t1
t6 t1
t3 t9
t3 t1
deal
deal
deal
deal
deal
deal
w f4
w f1
t10 f1
t9 f1
deal
w t1
t8 t1
t9 t8
t9 f5
t8 t4 2
deal
w f3
deal
w f2
t1 f2
t8 t1
t9 t8
t8 t9 2
t8 f3
t6 t3
t5 t3
t5 r
deal
deal
w f5
r t2
w t2
deal
deal
w f5
deal
w f5
deal
deal
w t6
t9 t6 3
deal
w t6
deal
deal
deal
deal
deal
deal
deal
deal
w f3
deal
w t2
t7 t2
t7 t6
t7 f6
deal
deal
deal
w f7
w f2
w t10
deal
w f1
t6 f1
w f1
t8 f1
t8 t4
t5 t8
t5 f4
r t5
t9 t5
t8 t4 2
r t8
w t8
deal
w t2
w t2
w t10
deal
w f7
deal
w t3
deal
deal
w t7
deal
deal
deal
deal
deal
w r
w r
deal
deal
w f1
deal
deal
w f4
t1 f4
t7 t1 2
w t7
t1 t3 8
deal
r t1
t10 t1 3
t6 t1 3
t6 f1
w f1
deal
deal
deal
w r
w t6
t2 t8 4
deal
w t6
t10 t6
f1 t2
w t2
f5 t7
t10 t7
t10 f6
t10 t9
t10 t8
t10 t8
t10 f8
t4 f8
t4 f7
t3 f6
t7 f8
t4 f8
t3 f7
t7 f5
t4 f4
t7 f8
t7 f4
t7 f5
t1 f4
t4 f3
t4 t1
r t7
w t7
t9 t7 2
t4 t9
t9 t7 2
w t9
w f6
t3 f6
t9 t2 2
t4 t10
w t6
t4 f1
t9 f3
t7 f3
t3 f2
t1 f2
t2 f2
t2 f3
t7 f2
t1 t7 2
t1 f3
f1 t5
t3 t5 4
t3 f3
f4 t7
t8 t2 4
t8 f2
t6 f4
t6 t1 3
t6 f2
w t6
w t1
w f8
w f5
w f4
w f6
w t8
w f7
t2 f7
t1 f5
t2 f6
t5 f8
t7 f7
t1 f8
t2 f5
t5 f7
t7 f6
w f4
t1 f5
t2 f8
t5 f6
t7 f7
t1 f8
t2 f4
t5 f7
t7 f6
t8 f5
t1 f4
t2 f1
t6 f7
t5 f6
t7 f5
t8 f8
w f1
t1 f3
t2 f2
t3 f4
t6 f6
t5 f5
t7 f8
t8 f7
r f4
t1 f7
t2 f1
t3 f3
t7 f2
t5 f6
t10 f5
t8 f8
expect won
