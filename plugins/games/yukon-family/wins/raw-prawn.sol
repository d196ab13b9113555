# A win at Raw Prawn.
game: raw-prawn
seed: 1
t4 t5
deal
deal
deal
t2 t5 3
deal
deal
w f1
deal
deal
w f2
deal
deal
deal
deal
w t5
deal
deal
deal
deal
deal
deal
t1 t5 2
t4 t1 2
t3 t4 2
deal
deal
w t2
w f2
deal
w t3
t2 t3 2
t5 t2 4
deal
w f2
t1 f2
t5 f2
t7 t5
deal
deal
deal
w t5
t7 t5
w t4
w f1
t3 t1 5
t4 t3 2
t4 t3 2
t5 t4 6
t6 t4 4
t5 t6 2
t1 t5 8
t7 t1
t4 t7
t4 f3
t1 f3
t2 t1
t3 t2 4
w t3
w f4
t6 f4
t4 f4
t3 f4
t5 t3 4
w f1
w f3
t5 f3
t5 f3
t5 f3
t5 f3
t5 f3
w f3
t7 f3
t7 f3
w f3
t6 f3
w t5
w f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
w t2
w f4
w t3
w f4
t3 f4
t3 f4
w f1
t4 f1
t4 f1
t4 f1
t4 f1
t4 f1
t3 f4
t4 f1
t4 f1
t3 f4
t5 f1
t3 f4
t2 f1
w f4
t1 f4
expect won
