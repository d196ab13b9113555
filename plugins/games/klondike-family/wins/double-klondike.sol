# A win at Double Klondike.
game: double-klondike
options: draw=3 redeals=unlimited
seed: 1
t4 t1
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
w f1
deal
deal
deal
deal
deal
w f2
t3 t1
t4 t1
t4 t9
t5 t2
deal
deal
deal
deal
w f2
deal
deal
deal
deal
deal
w t6
w f2
w t2
t7 t2
t7 f3
t3 t2
t6 t4 2
t9 t7 2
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
w f3
deal
deal
deal
deal
w f2
deal
deal
deal
deal
deal
w f1
deal
deal
w f1
t7 t9 3
t7 f4
t7 t9
t7 f5
t5 f3
t8 t5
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
w f6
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
deal
w f5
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
w f3
deal
w f1
deal
deal
deal
deal
deal
w f5
deal
deal
deal
w f5
t2 f2
t4 t6 3
deal
deal
deal
w f1
t9 t4 5
w f3
t7 f3
t9 t7
t9 f7
t5 f7
t9 f2
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f5
deal
deal
deal
deal
deal
deal
w f7
deal
w f7
t8 f5
t8 f8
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
w f6
t5 f6
t8 t5
deal
w f4
t1 f4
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
w f3
deal
deal
deal
deal
deal
deal
deal
deal
w f5
t8 f3
deal
deal
deal
deal
deal
deal
deal
w f5
w f8
t5 f8
t1 f8
t1 f7
t5 f4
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
w f6
t6 f7
t4 f3
deal
deal
w f3
t8 f3
t8 f3
t2 t4 3
w f8
t6 f1
w f8
deal
deal
deal
deal
deal
deal
deal
w f4
w f5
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
w f6
t1 f6
t2 f6
t5 t1
t5 f3
t4 f2
t8 f2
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
w f5
deal
deal
deal
deal
deal
deal
deal
deal
w f6
deal
w f6
t9 f2
t9 t2
t6 t9 2
t6 f7
deal
deal
deal
deal
w f1
deal
deal
deal
deal
w f5
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f5
deal
deal
deal
deal
w f2
t6 f2
t9 t6 3
t9 f4
t7 f5
deal
deal
deal
deal
deal
deal
w f7
deal
deal
deal
deal
w f7
w f4
t6 f4
deal
deal
deal
w f2
t6 f1
t2 f2
t6 f7
deal
deal
deal
deal
w t1
t6 t1
t6 f8
t4 f8
t4 f4
t4 f6
t1 f6
deal
deal
deal
deal
deal
deal
w f8
t4 f7
deal
w f4
t3 f4
deal
w f1
deal
deal
deal
w f4
w f6
w f8
t1 f7
deal
deal
w f1
w f8
t4 f1
t4 f4
deal
deal
w f8
t1 f1
deal
w f8
w f6
w f7
expect won
