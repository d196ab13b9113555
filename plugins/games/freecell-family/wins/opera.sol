# A win at Opera.
game: opera
seed: 1
t1 t5
t1 t8
t1 f1
t2 f1
t3 t1
t3 f1
t3 f2
t6 f2
t5 f2
t2 t5
t7 t1
t4 c1
t4 f3
t2 c2
t2 t7
t2 f2
t3 t2
t3 f3
t5 t3 2
c2 t5
t7 t4 2
t3 t7 3
t3 t5
t5 t3 3
t5 c2
t5 c3
t5 f3
c1 t5
t3 t5 3
t4 t3 3
t4 t8
t4 f4
t6 t4
t6 f1
t6 c1
t6 f4
t6 f1
c3 f1
t7 f4
t5 f4
t7 f3
t5 f3
t7 f4
t7 f3
t8 t6 3
t8 c3
t8 f3
t1 f3
t8 t3
t8 f2
t5 f2
t5 f1
t6 f1
t8 f4
t1 t8 2
t1 f2
t1 f1
t1 f4
t5 f4
t6 f4
t2 f4
t2 c4
t2 f3
t6 f3
c4 f3
c2 f3
c1 f3
t4 t1 2
t4 f2
t8 f2
t3 f2
t8 f1
t3 f1
t1 f1
t7 c1
t7 f2
t3 f2
c1 f2
t3 f1
t7 f4
c3 f4
t1 f4
expect won
