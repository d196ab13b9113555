# A win at Double FreeCell.
game: double-freecell
seed: 1
t6 t5
t10 t2
t5 t10 2
t5 f2
t1 f2
t10 t6 3
t10 t2
t10 f2
t1 f2
t1 t4
t1 t5
t10 t1
t7 t4
t8 c1
t8 t10
t8 t4
t8 c2
t2 t8 3
t8 t3 4
t10 t2 2
c2 t10
t3 t8 2
t1 t3
t1 c2
t3 t1 4
t3 c3
t3 f3
t3 f4
t2 f3
t9 f3
t3 c4
t5 t3 2
t3 t8 3
t2 t3 2
t1 t5 3
t1 t10 2
t5 t10 3
t9 c5
t1 c6
c2 t1
t1 t5 2
t1 t10 2
t3 t9 3
c6 t3
t5 t1 3
t5 t4
c1 t5
c5 t4
t9 t4 4
t5 t8 2
t5 c1
t5 f4
t4 f4
t4 f3
t9 t4 2
t9 t1
t9 t4
t8 t10 4
t8 f4
c4 t5
t10 t8 5
t10 f3
t1 t9
t2 c2
t2 f4
t2 c4
t2 c5
t2 c6
c5 t2
t2 t3 2
t2 c5
t2 f3
t1 f3
t9 t1 2
c6 t9
c4 t2
c1 t2
t1 t3 3
t1 c1
t8 t3 6
t8 f4
t7 t1 2
t7 f3
c1 f3
t5 f3
c2 f3
t7 c1
t7 f1
t7 t10
t7 f4
c1 t10
t8 c1
t8 f3
c1 t8
t7 c4
t7 c1
c5 t7
t8 t7 2
t8 f1
t9 c2
t9 f1
t10 f1
t9 f1
t3 t10 5
t3 f2
t3 f1
t8 f1
t7 c5
t7 f1
t6 f1
t6 t8 3
t6 c6
c2 t6
t7 c2
t6 t7 2
c3 t6
t6 t4 2
t2 t6 2
t3 t1 4
c4 t2
t6 t2 3
t6 t1 2
t6 t8
t6 f2
t10 t3 11
t10 t6 2
t10 t8
t10 f1
c6 f1
t1 t10 3
t1 f4
c5 t9
t10 t1 4
t1 t9 2
t1 f2
t9 t1 3
t8 f2
t8 f4
t3 t9 9
t3 f2
t3 f4
t8 f2
t5 f4
t5 f4
t3 f2
t3 f1
t3 f2
t9 f1
t4 f2
t4 f1
t9 f2
t9 f1
t7 f2
t2 f4
t2 t9 2
t2 f2
t4 t7
t4 f1
t9 t2 3
t9 f1
t1 t6 6
t4 t10
t4 f1
t3 t1
t9 c3
t9 f1
t4 t3 7
t3 t4 3
t4 t5 4
t4 t3
t4 t7 2
t4 f2
t6 f2
t4 f2
t9 f2
t3 f2
t7 f3
t2 f3
t7 f4
t2 f4
t7 f3
t2 f3
t7 f4
t3 t8 2
t4 f4
t10 f3
c3 f3
t4 t3
c1 f4
t6 f4
t5 f3
t4 f1
t6 f3
t6 f1
t6 f2
t5 f4
t9 f4
t5 f3
t5 f4
t8 f1
t6 f4
t8 f2
c2 f3
t3 f3
t6 f3
t1 f1
t1 f2
t3 f4
t3 f2
t1 f4
t8 f1
t6 f1
t8 f3
expect won
