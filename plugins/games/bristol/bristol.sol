# A win at Bristol.
game: bristol
options: waste-building=no
seed: 2
t8 t6
t4 t2
t7 t4
t1 t8
t1 f4
t4 f4
t4 f4
t5 f4
t4 f4
t7 f4
t5 t7
t5 f4
t2 f4
t2 f4
t8 f4
t8 f4
t1 f4
t3 t7
t2 t3
t8 t7
t2 t6
deal
w1 f1
deal
w3 t7
w1 t7
deal
w3 f2
deal
w3 f3
w1 t3
deal
w2 f3
w1 f4
t6 f3
t6 f3
t6 f3
w1 f3
t6 f3
t6 f2
t7 f3
t7 f3
t7 f3
w2 f3
deal
w1 t3
w3 t7
w2 t7
deal
w3 f3
deal
w1 f3
w2 t7
deal
w2 f1
w1 f2
t3 f2
t3 f2
t3 f2
t3 f2
w3 f2
deal
w1 f2
w2 f2
w2 f2
w2 f1
w2 f2
w3 f2
t3 f1
w1 f1
w3 t7
w3 f1
t7 f1
t7 f1
t7 f1
t7 f1
t7 f1
t7 f1
t7 f1
expect won
