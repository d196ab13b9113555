# A win at Pas Seul.
game: pas-seul
seed: 2
t3 t4
deal
deal
deal
w f1
t6 t2
deal
w t5
t4 t5 2
deal
deal
w t3
deal
deal
deal
deal
deal
deal
deal
w t4
deal
w t6
t5 t6 4
deal
deal
w t5
w t5
deal
t3 t5
deal
deal
w f2
t2 f2
w t3
t2 t3
w t2
deal
deal
deal
deal
w t6
t2 t6
w t2
deal
deal
deal
deal
w f3
t6 f3
w t1
t3 f3
deal
deal
deal
w f4
deal
deal
w f4
t6 f4
t3 f4
w t3
t1 t3 2
deal
deal
w f3
w t2
t5 t1 2
t5 f3
deal
w t5
t2 t5 2
w t2
deal
w t3
t5 t3 3
w t5
t1 t5 2
w t3
t5 t3 3
w t1
t6 t1 5
deal
deal
w t4
t1 t4 6
w t1
t4 t1
t4 f4
t1 t4 2
w f3
w t1
t2 t1
w t5
w t6
w t2
t6 t2
w f4
t4 t6 3
t4 f4
w t4
t6 t4 3
w t6
w f3
t4 t6 8
w t1
t5 t1
t3 t4 5
t3 f4
w t5
t6 t5 9
deal
w t6
deal
deal
w f3
deal
deal
w f2
deal
w f1
t4 f1
t4 f2
t5 f1
t4 f1
t5 f2
t4 f2
t5 f1
t4 f1
t5 f2
t1 f3
t5 f1
t3 f1
deal
w f2
t5 f2
t1 f2
t5 f3
t5 f2
t2 f1
deal
w f4
t1 f1
t1 f2
t3 f4
t3 f3
w f2
t5 f1
t2 f4
t3 f4
t3 f1
t5 f4
t6 f3
w f3
expect won
