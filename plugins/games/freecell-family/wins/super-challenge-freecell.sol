# A win at Super Challenge FreeCell.
game: super-challenge-freecell
seed: 1
t8 t3
t8 t4
t3 t1 2
t5 t7
t8 c1
t8 t1
t8 t5
t8 f1
t3 c2
t7 t3
t7 c3
c2 t7
t7 t8 2
t7 t8
c1 t8
t3 t7 2
t3 c1
c3 t3
t2 t3
t2 c2
t2 c3
t2 t1
t2 c4
t2 t8
t2 t3
c1 t2
c2 t2
c4 t2
t3 t1 4
t6 t3
t3 t6 2
t3 t6
t6 t5 4
t4 c1
t4 c2
t4 t6
t4 c4
t4 t3
c3 t3
t4 c3
t4 t8
t4 f1
t7 f1
c2 t8
c1 t8
t6 t3 3
t6 t8
t6 f2
t1 f2
c3 t4
t5 c1
t5 f2
t5 f1
t7 f2
t8 f2
t1 t7 2
t1 f1
t1 f2
c4 t1
t1 t3 3
t7 t3 3
t1 t7 2
t7 t1 3
t7 f3
c1 f3
t3 f3
t1 t4 4
t1 t4
t1 f3
t5 t8
t5 f1
t8 t5 2
t8 f2
t4 f2
t1 f2
t1 f1
t5 t8 3
t5 t2
t5 c1
t5 f1
t5 f4
t1 f4
c1 f4
t3 f4
t3 f3
t8 f4
t3 f4
t8 f3
t3 f3
t8 f4
t3 f4
t3 f1
t3 f2
t8 f3
t4 f3
t2 f3
t3 f3
t8 f4
t4 f4
t2 f4
t2 f3
t3 f4
t2 f4
t3 f3
t8 f1
t4 f1
t8 f2
t4 f2
t8 f1
t4 f1
t8 f2
expect won
