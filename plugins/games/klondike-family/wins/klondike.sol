# A win at Klondike.
game: klondike
options: draw=3 redeals=unlimited scoring=standard
seed: 11
t7 t2
t7 f1
deal
deal
deal
deal
deal
w t6
deal
w f4
w t1
deal
deal
w t3
t5 t3
t3 t5 3
w t2
w f3
deal
deal
deal
deal
w t6
t7 t6
t7 t6
t3 t7
t3 f3
t7 t3 2
t7 f4
t7 t4
t6 t7 5
t5 t6 4
t5 t4
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t2
deal
deal
deal
deal
deal
deal
deal
w t7
t2 t7 4
t2 t1
w t1
w t5
deal
deal
deal
deal
deal
w t1
t5 t1 2
t5 f1
t4 f1
t1 f1
t6 f1
t4 t6 2
t4 f2
t4 f3
deal
w t4
deal
w t6
deal
deal
deal
w f2
t6 f2
t7 f2
w t3
deal
w t3
t6 t3 6
t6 f4
t3 f4
t7 f4
t7 f1
t3 f2
t3 f4
t3 f1
t4 t3 2
deal
w t6
t6 t5 2
t6 t5
t1 t6 6
t6 t7 2
t6 f4
t7 t6 3
t7 f1
deal
deal
w t4
w f3
t6 f3
t6 f2
t3 f3
t6 f3
w f3
t7 f3
t3 f2
t6 f2
t3 f4
t6 f4
t3 f1
t7 f1
t3 f3
t7 f3
t3 f1
t3 f3
t4 f3
t6 t7 2
deal
w f2
w f4
w f1
t3 f1
t7 f2
t7 f4
t5 f2
t7 f2
t5 f4
t7 f4
t5 f2
expect won
