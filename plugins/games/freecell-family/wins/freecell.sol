# A win at FreeCell.
game: freecell
seed: 1
t7 c1
t7 c2
t7 c3
t7 f1
t3 f1
t3 t2
t6 t3
t6 t3
t6 f2
t3 f2
t6 f3
t6 t7
t1 t6
c2 t7
t1 c2
t8 t7
t8 c4
t8 t2
t4 t2
t8 f2
t8 f1
t8 t6
t1 t8
t1 t6
t1 f3
t8 f3
t4 t1
t7 t1 2
t6 f2
t3 t6 2
t3 t8
t3 t1
c1 t1
c4 t1
t2 t3 3
t5 t1
t5 c4
t5 f1
t2 t4
t5 c1
t5 f4
t5 t1
t6 t1 2
t6 f1
t3 f1
c2 t3
t7 t5 2
t8 c2
t6 t2 2
c4 t4
t2 t6 3
t2 c4
t2 f2
t7 t4
t2 t7
t2 t8
t2 f4
t1 f4
c3 f4
t1 f3
t1 f4
t1 f2
t3 f4
t4 f2
t1 f4
t1 f2
t6 t1 3
t4 t2 3
t4 t7
t4 t6
t4 f3
t1 f3
t1 f1
t2 f1
t2 f2
t3 f3
t1 f3
t3 f4
t1 f4
c4 f4
t1 f2
t3 f3
c2 f3
t3 f1
c1 f3
t2 f1
t1 f1
t1 f3
t4 f2
t5 f2
t7 f1
t5 f1
t1 c1
t1 f4
t6 f4
c1 f4
t7 f3
t8 f2
expect won
