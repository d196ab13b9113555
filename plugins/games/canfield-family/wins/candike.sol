# A win at Candike.
game: candike
seed: 3
t5 t4
t5 f1
t5 f2
r f3
t3 t4
t5 t3
deal
deal
deal
deal
deal
deal
w f1
deal
deal
deal
deal
w f2
deal
deal
w f1
deal
deal
w t4
w t7
r t7
r f4
r t5
deal
deal
deal
deal
deal
deal
w t6
r t6
t2 t7
t2 t6
deal
deal
deal
deal
deal
deal
deal
deal
w f4
t4 f4
deal
deal
deal
deal
deal
deal
deal
w f2
t2 f2
deal
deal
w f2
t2 f2
r t2
r t3
w t6
deal
w t3
deal
deal
deal
deal
deal
deal
w f4
deal
deal
deal
deal
deal
w t3
t1 t6
t1 f2
t6 t1 6
t5 t3 2
t4 t5 3
t4 f1
t7 t4 4
deal
deal
deal
deal
w t7
deal
deal
deal
deal
deal
deal
w f2
t6 t4
w t6
deal
deal
deal
w t6
w t7
w f3
deal
deal
w f3
t5 f3
t2 f3
t5 f4
t2 f4
t1 f4
t5 f1
w f1
t1 f1
w f3
t3 f3
t1 f2
t3 f4
t4 f3
t3 f3
t4 f4
t3 f4
t4 f3
t3 f3
t7 f1
t1 f1
t4 f4
t3 f4
t7 f2
t1 f2
t1 f3
t6 f2
t6 f3
t7 f1
t4 f1
t3 f1
w f4
w f2
expect won
