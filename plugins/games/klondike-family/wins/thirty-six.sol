# A win at Thirty-Six.
game: thirty-six
options: aces-out=yes
seed: 1
t1 t2
deal
t4 t2
t2 t4 3
t2 t5
t2 f1
deal
deal
deal
deal
deal
deal
deal
w f4
t1 t5
t1 f4
t1 f4
t3 t1
deal
w f4
deal
w f3
t4 f4
t4 f4
t4 f4
deal
w f4
deal
deal
w f3
deal
w f2
deal
w t1
deal
w t4
t4 t1 2
t3 t1
w t3
w f2
w f1
w t5
w t4
t3 t4 2
t3 t4
t3 f1
t5 t3 5
t2 t5
t2 f4
t5 t2 2
t5 f1
t2 t5 2
t4 t2 5
t5 t3 3
t1 t5 6
t3 f1
t1 f1
t6 t1
t6 f2
w t1
t5 t1 6
t6 t5
t6 f3
t4 f3
w t6
w f3
t3 f3
t3 f1
t2 t5
t2 f4
t4 f4
t4 f3
t6 t4 2
t6 f2
t1 f2
t1 f2
t1 f2
t1 f3
t3 f1
t1 f1
t5 f2
t1 f1
t3 f2
t3 f2
t5 f3
t2 f3
t1 f3
t2 f1
t3 f4
t2 f4
t3 f3
t4 f2
t1 f2
t4 f1
expect won
