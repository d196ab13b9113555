# A win at Blind Alleys.
game: blind-alleys
seed: 1
t2 f2
deal
w f1
t1 f1
deal
w t5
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
w f3
w f1
deal
deal
deal
w f3
deal
w f4
t6 f3
deal
deal
deal
t4 f3
deal
deal
deal
deal
deal
deal
deal
deal
w t6
t1 t6
deal
deal
w t1
deal
deal
w f1
t1 f1
w f1
deal
deal
w f3
t5 t1
t5 f3
t5 t1
f1 t5
t2 t5
t5 t2 3
t6 t5 3
t6 t2
t4 t6
t4 f3
w t4
w t1
deal
deal
w t4
t6 t4
w t6
t3 t6
deal
deal
deal
w f4
t1 f4
t2 f4
deal
deal
w t5
deal
w t5
w t5
t1 t5 3
t3 t1
t3 f2
t5 f2
t2 f2
t2 f1
t5 f4
t5 f2
t2 f2
t5 f1
t2 f1
deal
w f4
w f2
t5 f3
t5 f1
w t2
w f4
w f2
t1 f4
t4 f1
t5 f2
w t1
w f4
w f3
t1 f4
t2 f2
t5 f1
t5 f2
t6 f3
t4 f3
w f3
w f1
t6 f4
t4 f4
expect won
