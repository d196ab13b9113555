# A win at Corner Suite.
game: corner-suite
seed: 1
deal
deal
w t1
deal
deal
w t1
w t2
w t1
deal
deal
w t3
t2 t3
w t2
deal
deal
w t1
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
w t1
deal
deal
deal
w f1
w t4
w t1
w t5
w f1
w t1
w t6
deal
w t2
w t2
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
t4 f4
t1 f4
w t1
w f1
deal
deal
w f3
deal
deal
deal
w f3
deal
w f2
t1 f2
t1 f3
t1 f3
t3 f1
t2 f1
w t5
w t4
w f4
t1 f1
w t5
w t6
w t7
w t8
w f3
w t9
w f4
w t4
w f4
w f2
t3 f2
t1 f1
t2 f2
t2 f3
t1 f3
t2 f1
t4 f4
t4 f4
t1 f4
t5 f1
w t9
w t2
w f1
w t6
w t6
t5 f4
deal
deal
w f2
w f3
t2 f2
w f3
t5 f3
t7 f3
w f3
w t1
w f4
w f2
w f1
t6 f2
t6 f2
t6 f1
t6 f1
t8 f2
t9 f4
t1 f4
t9 f2
expect won
