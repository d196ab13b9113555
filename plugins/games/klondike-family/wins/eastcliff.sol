# A win at Eastcliff.
game: eastcliff
seed: 1
t6 f1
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
w f2
deal
deal
w f3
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
t5 f4
t6 f4
deal
deal
w f3
deal
deal
deal
w f3
deal
w f2
t4 f3
t7 t3
t7 f1
t2 f3
w t1
t4 t3
t4 t2
w t4
w f4
w f2
w f1
t3 t4 3
w t1
t4 t1 4
t1 t4 7
t6 t1
t3 t6
t3 f1
t4 f1
w t3
t6 t3
w t6
w t5
w f3
t7 t5
w t7
w f4
w t2
w f4
w f2
t1 f2
t1 f1
t1 f1
t2 f4
t4 f2
t4 f3
t2 f3
t4 f4
t5 t1 3
t5 f1
t2 t5
t2 f4
t4 f1
deal
deal
w f2
w f3
t4 f4
w t2
w f2
w f1
t5 f2
t1 f1
t3 f4
w t5
w f2
w f3
t2 f4
t5 f2
t1 f2
t4 f3
t6 f3
w f3
w f4
t3 f1
t1 f1
t7 f2
expect won
