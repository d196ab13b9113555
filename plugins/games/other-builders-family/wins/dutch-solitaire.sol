# A win at Dutch Solitaire.
game: dutch-solitaire
seed: 2
t2 f1
t5 f1
t1 t5
deal
w f1
t2 f1
deal
w t1
t3 t1
t3 f1
t4 f1
deal
deal
w f1
t1 f1
t1 f1
t1 f1
t1 f1
t1 f2
w f2
deal
deal
w t1
t6 t1
deal
w f1
t3 f1
t3 f2
t6 f2
deal
w f2
deal
deal
w f2
w f2
deal
deal
deal
deal
w f2
t2 f2
deal
deal
w t1
t4 t1
w t4
deal
w t2
t6 t2
t6 f3
deal
deal
w f3
deal
deal
w f1
t5 f1
t5 f2
deal
w f3
t5 f3
deal
w f1
t3 f1
t3 f1
t1 f1
t1 f1
t1 f1
deal
w f1
t2 f1
t2 f1
t2 f1
t1 f1
t1 f2
t6 f1
t6 f1
t6 f2
t6 f2
t6 f3
t5 f3
t5 f2
t5 f3
w f3
t5 f2
t5 f3
w f3
w f1
t3 f2
w f2
t2 f2
t5 f4
t2 f5
t3 f3
t2 f1
t2 f2
t2 f3
t4 f2
t4 f2
t2 f1
t5 f1
w t2
t4 t5
t4 t3
t4 t2
t4 f3
t4 t5
t6 f4
t4 t6
t4 f4
w t2
t1 t2
t1 t5
t1 t4
t1 f3
t3 f3
t1 f4
deal
t2 f3
t2 f3
t2 f3
t2 f3
t5 t3
t5 f3
t3 f3
t3 f3
t3 f3
deal
w f3
deal
deal
w f3
deal
deal
deal
w f5
w f5
w t1
deal
deal
w t6
deal
deal
w f4
deal
w f4
deal
deal
w t3
deal
w f4
w t2
w f2
w f3
w f2
t5 f3
t6 t5
t5 f2
t6 f2
f4 t2
t2 f3
t2 f3
w f2
f1 t2
t1 f1
t2 f2
f4 t1
f4 t1
t1 f3
t1 f3
f4 t1
f4 t1
t1 f3
t1 f3
t3 f4
f1 t1
f1 t2
t2 f4
t1 f4
f5 t1
f5 t1
t1 f4
t1 f4
f1 t1
f1 t2
t2 f5
t1 f5
f1 t1
t4 f1
t1 f3
expect won
