# A win at Vincent.
game: vincent
seed: 1
t4 f1
t6 f1
deal
t8 t7
t6 t5
r2 t6
t2 t8
t2 t6
deal
r3 f2
t1 t4
r3 t5
deal
r2 f3
deal
deal
r3 f1
deal
r2 f4
t3 f4
deal
r1 f3
r2 t2
deal
r1 f3
r2 f2
r1 f2
t5 f2
t5 f2
t5 f2
t5 f4
t8 f3
t8 f3
deal
r1 f2
t3 t8
t3 f1
t8 f1
t8 f1
r3 t7
r3 t6
r3 f4
t4 t7 2
r1 t4
r1 f3
r1 f4
r1 f4
r1 f2
t1 f2
r1 f2
t1 f1
t5 f1
r2 f1
t7 f3
t7 f3
t7 f3
t7 f3
t7 f3
r3 f3
r3 t1
r3 f1
t7 f1
t4 f1
t4 f1
t7 f3
r2 t1
r2 f4
r2 f2
t1 f2
t1 f2
t2 f4
t2 f4
t6 f4
t6 f4
t6 f4
t6 f4
expect won
