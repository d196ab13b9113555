# A win at Belvedere.
game: belvedere
seed: 1
t6 f1
t5 f1
t2 f1
t6 f1
t4 f1
t1 f1
t4 f1
t1 f1
t8 f1
t2 f1
deal
r1 f1
t4 f1
r2 t8
r3 t1
deal
r2 f2
t3 f2
t3 t1
t5 t2
r1 t2
deal
r1 f3
r3 t2
deal
deal
r3 f2
t8 f2
r3 t5
t8 f2
t8 f2
r1 t7
r1 t6
r2 t3
deal
r3 f3
r1 f4
t3 f3
r2 f3
r3 f3
t2 f3
t2 f2
t2 f2
t7 f2
t7 f2
t7 f2
r2 f2
r2 f2
deal
deal
r3 f3
r1 f4
r3 f4
r3 f3
t3 f4
t1 f4
t1 f4
t1 f4
r1 f4
r2 f3
r2 f3
r1 f3
t2 f4
r2 f4
t7 f4
t5 f3
t6 f4
t5 f3
t6 f4
expect won
