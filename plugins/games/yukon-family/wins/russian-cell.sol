# A win at Russian Cell.
game: russian-cell
seed: 1
t2 t1 5
t3 c1
t3 f1
t6 f1
t4 f1
t3 t4 3
t3 c2
t7 t3 5
t5 t2
t5 f2
t4 t3 2
t1 t2
t6 t3 3
t2 t3 3
t6 t2
t6 f1
t6 t4
c1 t2
t7 c1
t7 t3
t7 t1
t7 f2
t7 f2
t1 t2 2
t1 f3
t1 f3
t3 t7 8
t4 t7 4
t3 t7 3
t3 t6
t3 t6
t3 f3
t3 f3
t4 t3 2
t6 t4 3
t5 t6
t5 f4
t4 f4
t4 f4
t4 f4
t4 f4
c1 f4
t4 t5
t7 t5 12
t7 f2
t5 t3 2
c2 t2
t3 t2 3
t5 t3 12
t5 c1
t5 f4
t4 f4
t3 f4
t3 f4
t3 f4
t3 f4
c1 f4
t3 f2
t3 f2
t3 f2
t3 f2
t3 f2
t3 f2
t3 f2
t3 f2
t3 f2
t5 f3
t1 f3
t1 f3
t5 f3
t7 f3
t7 f3
t7 f3
t6 f3
t6 f3
t6 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
expect won
