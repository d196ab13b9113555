# A win at Aunt Mary.
game: aunt-mary
options: redeals=0
seed: 2
deal
t3 f1
t6 f2
deal
w f2
deal
t4 t1
w t4
t1 t4 2
t1 f3
deal
deal
deal
deal
deal
w t1
t6 t1
t6 t4
w t3
w t2
t6 t2
t6 t4
t6 f3
deal
deal
w t6
t2 t6 4
t2 t1
t2 t1
t3 t1 2
t2 t5
t2 t3
t1 t2 9
t5 t1 2
deal
t5 f2
t5 f1
t3 f1
deal
deal
w f3
t3 f3
t2 f3
t4 t3 3
t4 f3
t3 t4 4
t3 f4
deal
w f4
t4 f4
t3 f4
t4 f2
t4 f4
deal
w t6
deal
w t5
w t3
w t5
w t3
w t1
w f1
t4 t1 3
t4 f1
t2 f1
t2 f3
t4 t3
t4 f4
t4 f2
t1 f2
t1 f4
t2 f4
t6 f3
t5 t3 3
t5 f1
t2 f3
t3 f1
t5 f2
t1 f2
t1 f4
t1 f3
t3 f2
t3 f4
t1 f4
t6 f1
t2 f1
t2 f3
t6 f2
t2 f4
t3 f2
w f4
t1 f2
t6 f1
t2 f2
t3 f1
t6 f3
t3 f3
t6 f1
expect won
