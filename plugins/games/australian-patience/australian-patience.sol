# A win at Australian Patience.
game: australian-patience
seed: 3
t1 t3 3
t1 f1
deal
deal
deal
deal
deal
w t6
t4 t1 3
w t6
deal
deal
w t6
w t3
deal
deal
w t4
deal
deal
w t6
deal
deal
w f2
deal
w t5
t2 t6 4
w t2
t6 t2 2
t3 t6 5
t5 t3 4
t7 t5
t7 f3
t3 t5 7
t1 t3 2
t4 t1 2
t5 t4 5
deal
deal
deal
w f2
w t2
t6 t2 15
deal
w t1
t5 t1 4
deal
deal
deal
w f1
w t3
t2 t3 14
t2 f3
t2 f3
t2 f3
t1 t2
t7 t1
t7 t1
t3 t1 13
t1 t3 3
t1 f4
t1 f4
t1 f4
t1 f1
t1 f1
t1 f1
t1 f1
t1 f1
t1 f1
deal
w f4
t4 f4
t4 f4
t3 f4
t3 f4
t3 f3
t3 f3
t3 f3
t3 f3
w t3
t4 t3
deal
w t4
w t4
w t3
w f4
w f1
w f2
w f3
t1 f2
t1 f2
t1 f2
t1 f2
t1 f2
t1 f2
t1 f2
t1 f2
t1 f2
t1 f2
t3 f1
t3 f1
t3 f1
t3 f1
t4 f4
t4 f4
t4 f4
t4 f4
deal
w f3
t2 f3
t2 f3
t2 f3
expect won
