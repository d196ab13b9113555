# A win at Eight Sages.
game: eight-sages
seed: 1
deal
deal
deal
w t1
deal
w t3
w t3
w t2
deal
deal
deal
w f1
deal
deal
deal
w t1
deal
w t1
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f2
deal
deal
deal
w t3
deal
deal
w t5
deal
deal
w t6
deal
w t4
deal
w f3
deal
w f4
deal
w f5
deal
deal
deal
deal
deal
deal
w t5
deal
w t5
deal
deal
w t6
deal
w f4
deal
deal
w f2
t1 f2
w t1
deal
deal
w t3
deal
w t6
deal
deal
w f1
deal
deal
w f3
t1 f3
deal
deal
deal
deal
w t5
deal
w t2
deal
deal
w t1
deal
w t4
deal
w f5
deal
w f6
deal
deal
w t2
deal
deal
deal
w f2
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
w t8
deal
w t3
deal
w t7
deal
w t4
deal
w f7
deal
deal
w f7
deal
deal
deal
w f1
deal
deal
deal
w f4
deal
w t5
deal
deal
deal
deal
deal
deal
w f8
deal
w f1
deal
w t5
deal
deal
deal
deal
t2 f3
deal
deal
w t7
deal
deal
deal
deal
t4 f1
deal
w f3
t4 f3
t5 f3
deal
w f5
t6 f5
deal
w t5
deal
w f3
deal
deal
deal
w f7
deal
w t5
deal
w f1
t8 f1
deal
deal
w f6
deal
deal
w f5
deal
w f1
deal
deal
deal
w f1
deal
w f8
t1 f8
t1 f4
t7 f8
t1 f2
t6 f4
t6 f2
t3 f4
t6 f4
w t6
t3 f2
t8 f2
t3 f4
w t3
w t8
deal
w f8
deal
w t3
deal
w f1
t6 f1
w t6
w f4
w f2
deal
deal
w f1
t6 f1
w t6
deal
w f7
t7 f7
t5 f7
t7 f5
w t7
t5 f5
t4 f7
t5 f7
t5 f3
t5 f4
deal
deal
w t7
deal
deal
w f6
t2 f6
t1 f6
t2 f8
t2 f6
t3 f8
w f7
t3 f6
t4 f8
t3 f8
t6 f6
w t1
w t2
w t3
w t7
w f3
t2 f3
w f3
deal
deal
w f3
deal
w f2
t7 f2
w f2
t8 f2
deal
deal
w t4
deal
w t6
deal
w f5
t3 f5
w f5
t3 f6
w f6
t5 f5
t7 f6
t4 f6
t1 f5
deal
deal
w f7
deal
deal
w f4
t5 f4
t5 f5
w f4
deal
w f8
t3 f8
w f8
deal
w f7
t6 f7
w f7
t7 f8
expect won
