# A win at Challenge FreeCell.
game: challenge-freecell
seed: 1
t8 t3
t8 t4
t3 t1 2
t5 t7
t8 c1
t8 t1
t8 t5
t8 f1
t7 t8 2
t3 t7
t2 t3
t2 c2
t2 c3
t2 t1
c1 t2
t2 t7 2
t2 t7
t2 t3
t3 t2 3
t3 c1
t8 t3 2
c2 t8
t7 t8 3
t3 t1 3
t6 t3
t6 t4
t3 t4 2
t3 t4
t6 t3 2
t6 t5
t6 f2
t2 f2
t7 t6 2
t7 t6
t2 t7 2
t5 t2 3
t5 t6
t4 t2 3
t2 t5
t2 f2
t5 t2 2
t4 t5 3
t4 t3
t1 t4 3
t1 t3 3
t7 t3 3
t1 t7 2
t7 t1 3
t7 f3
t2 f3
t3 f3
t3 f2
t5 t8 4
t5 f4
t4 t5 4
c3 t4
t1 t7 4
t1 t7
t1 f3
t3 f3
t1 t6
t1 t7
t1 f4
t2 f4
t4 t1 2
t4 c2
t4 c3
t4 f1
t5 f1
t2 f1
t2 f2
t3 f2
t5 f4
t5 f1
t2 f1
t8 f4
t5 f4
t2 f4
t7 f1
t8 f3
t3 f3
c3 f3
t3 f4
t8 f2
t7 f2
t6 f2
t7 f3
t6 f3
t8 f1
t3 f1
t3 f2
t3 f3
t6 f2
t8 f4
t7 f4
t8 f1
t7 f1
t6 f1
c2 f1
t7 f2
t6 f2
t8 f4
t1 f4
c1 f4
t8 f3
t1 f3
expect won
