# A win at Zerline.
game: zerline
seed: 4
t5 f1
t2 r
t2 r
t1 r
t2 f2
t1 f2
t1 t8
t6 f3
t6 t4
r t6
t7 r
t7 r
t7 f2
deal
deal
deal
w t2
deal
t6 t7
deal
deal
w t5
t1 t2
deal
w f4
t4 f4
deal
deal
w t3
deal
w t3
t6 t3
t6 t7
t1 t6
t8 f2
t8 f2
t8 f2
deal
w t3
deal
w f1
t7 t3
deal
w f2
deal
w t3
t4 t3
t4 t1
r t4
r t5
r f2
t8 r
t8 r
t8 t2
w t8
w t5
w f1
r t5
t4 t2
t4 t5
t2 t5
deal
w t1
t4 t1
deal
w t7
w t7
w t2
t3 t7
t3 f1
t3 f1
t3 f1
deal
w t6
deal
w t8
t4 t8
r t4
deal
deal
deal
deal
deal
w f5
deal
deal
deal
w t7
deal
deal
deal
deal
w f6
deal
deal
w f3
deal
deal
deal
w t1
deal
w t8
deal
w t4
w t4
w t8
deal
w f2
deal
deal
w t8
t3 t8
w t8
deal
deal
w t1
t3 t1
t3 r
t3 t4
t3 r
t3 t8
deal
w f7
t7 f7
t7 f3
t3 f3
deal
deal
w f4
t7 f4
t8 f4
t3 t2
w f1
t5 t1
deal
w f5
t7 t8
t7 t1
deal
w t3
r t3
r t4
t7 r
deal
t5 t4
t5 t7
t5 f2
w t3
deal
deal
deal
deal
deal
w f8
t6 f8
w f8
deal
w f3
t2 f3
r f3
t4 f3
deal
w f5
r f2
t5 r
w t4
deal
w t3
deal
w f6
t6 f6
t6 f5
w f5
deal
w f4
t3 r
deal
deal
w f8
t8 f8
t8 f8
t8 f4
t8 f4
t7 f4
t8 r
t8 f4
t3 f4
t3 f4
w t3
deal
t4 r
w t4
deal
w t1
deal
w f5
deal
w t7
r t7
t2 t4
w t4
t2 f1
t2 f3
t2 t8
r t8
t7 t8
t7 f1
t7 f3
r f1
t2 f1
t3 f1
w t3
w t6
w f6
w f6
w f4
w t8
t5 t6
t5 f1
t5 r
t5 t1
r t5
r t3
t8 r
t8 r
w t8
w f3
w f8
w f7
t6 f3
t8 f8
t1 f7
t1 f7
t4 f7
t4 f7
r f7
w f8
t1 f6
t1 f5
t4 f5
t8 f5
t4 f7
t8 f7
t8 f7
t8 f2
t4 f8
t6 f2
t4 f8
t5 f8
t2 f5
t5 f3
t3 f5
r f6
t3 f5
t1 f6
t3 f5
t1 f6
t1 f6
t1 f6
t1 f7
t4 f6
t1 f8
t4 f6
t8 f7
expect won
