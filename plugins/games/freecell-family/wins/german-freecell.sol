# A win at German FreeCell.
game: german-freecell
seed: 1
t2 t6
t2 f1
t2 c3
t7 t2
t7 c4
t7 f2
t4 f2
t2 f2
c4 t2
t5 t6
t5 c4
t5 f3
t1 f3
t5 t4
t5 f1
t1 f3
c4 t1
t2 c4
t2 f3
t3 c2
c4 t3
t5 c4
c2 t5
c3 t5
t4 t1
t2 c3
t3 t2 2
t3 c2
t2 t3 3
t5 t2 3
t6 t5 3
t7 t6
t3 t7 3
t3 c1
t3 t1
c1 t3
t2 t1 4
t2 c1
t6 t2 2
t6 t1
c1 t6
t7 t3 3
t3 t5 5
t6 t3 2
t6 f4
t6 f1
t6 f3
t7 f3
t7 f4
t5 f4
t5 f1
t1 f1
t3 t6 3
t3 f4
t5 t7 6
t1 t3 8
t7 t1 7
t1 t5 8
t4 t1
t4 c1
t4 t7
t4 f2
t4 f4
t5 f2
t3 f2
t3 f3
t5 f1
c1 f1
t5 f2
t4 f2
t5 f1
t2 t7 2
t7 f3
t5 f2
t6 f1
t1 t2 2
t1 t4
t1 f4
t1 f4
t3 f4
t3 f3
t3 f2
t4 f2
t5 f1
t7 f4
t6 f4
t5 f4
t6 f1
t5 f1
t7 f3
t2 f2
t2 f1
t3 f3
c2 f3
c3 f2
t3 f4
c4 f4
t3 f3
expect won
