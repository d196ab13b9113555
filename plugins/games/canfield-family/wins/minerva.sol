# A win at Minerva.
game: minerva
seed: 1
r t1
r t2
t3 t5
t5 t1 2
t3 t7
t6 t3
t6 f1
deal
deal
w t4
t7 t4 2
t7 t4
t7 f1
t4 t7 5
t6 t4
t4 t6 2
t4 t7
deal
w f1
t7 t2 7
t2 t7 9
deal
deal
w f2
t5 f2
t6 f2
w t6
deal
w f2
deal
w t6
deal
deal
deal
deal
deal
deal
w t4
r t4
deal
t6 t4 4
r t6
r f3
t4 f3
r f2
r f4
deal
w t6
t3 t6 2
t3 f1
t1 t3 4
t7 f1
deal
deal
deal
w f3
deal
w f4
t4 f4
t4 f3
t2 f3
t4 t2 4
t5 t4
r t5
r f2
r f4
t2 f4
t2 f3
t5 f2
t7 f4
t2 f4
t7 f3
t2 f3
r t4
deal
t1 t4
t1 f1
w f3
t1 f1
t5 f1
t7 f4
t2 f4
t7 f1
t7 f4
w t4
w f2
t2 f2
t3 f3
t3 f4
t4 f2
t4 f3
t3 f3
t6 f1
t6 f2
t4 f2
t7 f1
t3 f2
t6 f1
t4 f1
t7 f4
t6 f4
t7 f3
expect won
