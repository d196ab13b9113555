# A win at Squadron.
game: squadron
seed: 1
t7 f1
t8 f2
t8 f3
t9 f4
t7 t9
deal
deal
deal
deal
deal
deal
w f2
t4 f2
t8 f2
w f2
t10 f2
t6 f2
t1 f2
t2 f2
t2 t7
t8 t10
t4 t8
t2 t4
c1 t2
w c1
w f2
deal
deal
w f3
deal
deal
w t10
t5 t10
deal
w t5
deal
deal
deal
deal
w f1
t6 f1
t5 f1
t5 f1
t5 f5
deal
w t4
deal
deal
w t10
deal
deal
w t2
deal
deal
w f3
deal
w f1
deal
w f4
deal
w f6
t9 f1
t9 f1
t7 f1
t7 f1
c1 t7
t3 c1
t3 f1
t6 f1
t5 f1
w t5
c1 t3
w c1
w t9
deal
deal
w t7
deal
deal
deal
w f3
t10 f3
t10 f3
t5 f3
c2 t5
w t5
t10 c2
t10 f3
t10 f3
deal
deal
deal
deal
w f5
c3 f5
t1 c3
deal
deal
w f5
t10 t1
t2 f5
deal
w t8
c3 t8
w c3
t2 f5
t2 f5
t9 t2
t9 t1
t2 t1
c2 t2
t9 t2
w c2
deal
deal
w f3
t8 f3
t8 f3
t8 f3
w t8
w t8
w t9
deal
deal
w t6
deal
w t6
t9 t6
w t9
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
w f7
t6 f7
t6 f7
t6 f7
t6 f7
deal
w f7
c3 f7
deal
w f7
w t6
w c3
deal
deal
w f2
deal
deal
w f7
t3 f2
deal
w f8
t1 f8
t1 f8
t1 f8
t1 f8
t2 f8
t2 f8
t3 f2
w t3
w t2
t10 t3
w t10
w f7
t2 f7
w t2
c2 t2
w c2
w t1
deal
w t1
t10 t1
c1 t10
w c1
c3 t10
w c3
w t2
w f6
t1 f6
t1 f6
t1 f6
t1 f6
t9 f6
w f5
w f6
w f4
c1 f5
t4 f6
c3 f5
t4 f6
t2 f5
t4 f6
t2 f5
t4 f8
t3 f8
t3 f8
t3 f8
t5 f6
t2 f5
t5 f6
t6 f8
t7 f4
t7 f4
t7 f4
deal
w f4
t10 f4
t10 f4
c2 f4
w f4
w f8
t8 f4
t8 f4
expect won
