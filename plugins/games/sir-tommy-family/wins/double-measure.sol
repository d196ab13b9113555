# A win at Double Measure.
game: double-measure
seed: 4
t8 f1
t9 f1
t2 f1
deal
w t3
deal
w t4
t9 f1
deal
w t2
deal
w t1
deal
w t7
deal
w t10
deal
w f1
deal
w t10
deal
w t2
t5 f1
deal
t1 f1
w t1
deal
w t9
deal
w t5
deal
w t1
deal
w t1
deal
w f1
deal
t2 f1
w t10
t6 f1
deal
t7 f1
w f1
deal
t4 f1
t9 f1
w t4
t9 f1
deal
w t3
t7 f1
deal
t4 f1
t5 f1
w t8
t5 f1
deal
t8 f1
w t6
deal
w t9
deal
w t6
deal
w t4
deal
w t2
deal
w t4
deal
w t1
deal
w t7
deal
w t7
deal
w t4
deal
w t4
deal
w t1
deal
w f1
t3 f1
t6 f1
t3 f1
t1 f1
t9 f1
t4 f1
t4 f1
t4 f1
t5 f1
deal
t1 f1
t7 f1
t7 f1
w t6
deal
w t1
deal
w t3
deal
w f1
t2 f1
deal
t6 f1
t3 f1
w t1
t3 f1
deal
w t8
t5 f1
deal
w t1
deal
w t6
deal
w f1
t3 f1
t9 f1
t1 f1
t1 f1
deal
w f1
t6 f1
t9 f1
t8 f1
t8 f1
t6 f1
t6 f1
t3 f1
deal
w t8
deal
w t1
deal
w t6
deal
w t6
deal
w t2
deal
w t8
deal
w t8
deal
w t5
deal
w f1
t8 f1
t6 f1
t6 f1
t8 f1
t3 f1
t6 f1
t8 f1
deal
w t7
deal
w t5
deal
w f1
t8 f1
t9 f1
deal
w t3
deal
w f1
t5 f1
deal
w t5
deal
w f1
t1 f1
t2 f1
t3 f1
t3 f1
t9 f1
t7 f1
t8 f1
t3 f1
t2 f1
t8 f1
deal
w t3
deal
w f1
t10 f1
deal
w t2
deal
w t5
deal
w f1
t6 f1
t4 f1
t4 f1
t1 f1
t1 f1
t7 f1
t3 f1
t3 f1
t5 f1
t5 f1
t5 f1
t10 f1
t10 f1
t7 f1
t8 f1
t10 f1
t2 f1
t1 f1
t9 f1
t1 f1
t1 f1
t2 f1
t6 f1
t4 f1
t5 f1
expect won
