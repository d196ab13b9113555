# A win at Measure.
game: measure
seed: 1
t3 f1
t6 f1
t8 f1
t1 f1
t4 f1
deal
w t4
t2 f1
deal
w t5
deal
w t3
deal
w t8
deal
w t8
deal
w t4
deal
w t3
deal
w t8
deal
w t4
deal
w f1
t2 f1
deal
w t6
deal
w t7
deal
w t6
deal
w f1
t4 f1
t4 f1
t4 f1
t4 f1
t4 f1
t5 f1
t3 f1
t3 f1
t6 f1
t3 f1
t2 f1
t6 f1
deal
w t4
deal
w t3
deal
w t1
deal
w t5
deal
w f1
t8 f1
t3 f1
t8 f1
deal
w t1
deal
w t2
deal
w t7
deal
w f1
t8 f1
t4 f1
t5 f1
t3 f1
t5 f1
t7 f1
t7 f1
t6 f1
t1 f1
t1 f1
t5 f1
t5 f1
t3 f1
t6 f1
t8 f1
t4 f1
deal
w f1
t5 f1
t4 f1
t3 f1
t7 f1
t2 f1
t1 f1
t2 f1
t8 f1
t6 f1
expect won
