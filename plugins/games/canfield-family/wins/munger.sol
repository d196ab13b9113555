# A win at Munger.
game: munger
seed: 6
t7 f1
t5 t6
t2 t5
deal
t7 t2
t4 t7
t4 t3
deal
deal
w t4
t6 t4 2
t2 t6 2
w t6
t2 t6
t2 f1
deal
r f1
t3 t2 2
w f1
t3 t2
t6 t3 2
t6 f1
w t1
deal
deal
t4 t1 3
t4 f1
t4 f1
w f1
deal
t7 t4 2
t7 f1
w t5
deal
deal
deal
deal
deal
t6 t5 2
deal
w f2
r f2
r t3
deal
w f1
deal
w t4
t5 t4 5
r t5
r f3
t3 f3
r f1
t5 t7 2
r f1
t1 f3
w t2
t6 t1
t3 t5
t3 f3
w f3
deal
w t2
t4 f3
deal
w t4
t3 t4
t1 t3 4
t1 f3
w t3
w f3
t1 t6
t2 f3
w f3
t2 t1
t2 f3
t1 t2 2
t1 f4
t3 f4
t5 f4
t3 f2
t5 f2
t3 f4
t4 f4
t3 f2
t4 f2
t3 f4
t4 f4
t3 f2
t4 f2
t6 f4
t4 f4
t2 f4
t6 f2
t4 f2
t2 f2
t4 f4
t2 f4
t4 f3
w f3
t4 f4
t7 f2
t2 f2
t7 f1
expect won
