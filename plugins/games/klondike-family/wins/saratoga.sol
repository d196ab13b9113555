# A win at Saratoga.
game: saratoga
options: draw=3 redeals=unlimited
seed: 3
t1 f1
t2 f2
deal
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
w t7
t2 f1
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
deal
w f3
t3 t7
deal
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
deal
deal
deal
w f1
t7 f1
t3 t5
t6 t3
t6 f2
t6 f4
t5 f2
t6 t1
deal
deal
deal
deal
w t4
deal
deal
w t4
w f3
deal
deal
w t2
t6 t2
t6 f4
deal
w f4
t5 f4
t5 f3
t4 t5 3
t4 f4
t7 t5 3
t5 t1 7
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
deal
w t4
deal
deal
deal
deal
deal
w f2
t3 f2
w t2
t5 t6
t5 t4
t7 t4
t3 t4
deal
w t6
deal
deal
deal
w t7
w f1
t7 f1
t4 t6 5
deal
deal
w t4
deal
deal
w t2
deal
deal
deal
w t4
w t4
t7 t4
w t2
t7 t2
t7 t3
t7 f4
t7 f3
t1 f3
t1 f2
t2 f2
t6 f3
t1 f3
t6 f1
t6 f3
deal
w f4
t1 f1
t4 f4
t2 f4
t1 f4
t4 f2
t2 f2
t4 f3
t2 f3
t4 f2
t2 f2
t6 f1
t1 f1
t4 f3
t6 f4
t1 f4
t1 f2
t2 f4
t6 f1
t3 f1
t6 f3
expect won
