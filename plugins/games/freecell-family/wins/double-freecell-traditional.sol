# A win at Double FreeCell Traditional.
game: double-freecell-traditional
seed: 1
t2 f1
t7 c1
t7 f2
t4 t6
t1 t4
t10 t4
t4 t8 3
t4 t6
t5 c2
t5 c3
t5 t10
t5 t3
t7 t3
t7 t2
t7 t10
t7 t6
t7 f3
t4 t6
t4 t5
t6 t7 3
t9 c4
t9 f2
c2 f2
t2 t4 2
t2 t10
t7 f2
t9 t7
t9 c5
t9 t8
t2 c6
t5 t2 2
c1 t5
t2 t5 3
t7 t2 4
t7 c1
c3 t7
t4 t7 3
c6 t4
t5 t4 5
t5 c3
t5 c6
t5 f4
t9 c7
t9 f5
t7 f3
t9 t8
c7 t9
t9 t2 2
t9 c7
t4 t5 6
t1 t9 2
t1 t10
t1 c8
t1 t7
t1 t5
c6 t5
t3 t5 3
t3 t10
c3 t3
t3 t8 2
t3 t8 2
t3 t1
t3 t8
t3 t4
c5 t3
t3 t9 2
t10 t3 5
t8 t3 5
t10 c3
t10 c5
t10 c6
t10 f1
t10 f3
t5 f4
t10 t1
t10 t9
t6 t9 2
c6 t6
c8 t1
t5 f1
t1 t9 2
t10 f1
t1 t10 2
t1 t4
t1 t10 2
t8 t1 4
c4 t8
c1 t8
t6 f3
t9 f1
c7 f1
t3 f4
t5 f4
t6 f4
t5 f3
t6 c1
t6 f3
t6 c2
t6 t4
t6 t1
t7 t1 5
t8 t7 4
t8 c4
t8 t7
t8 f6
c2 f6
t8 f5
t8 f2
t8 f7
t2 f7
t6 f5
t8 f8
t1 f8
t1 f6
t1 f5
t2 f8
t2 f6
t3 f8
t3 f6
t8 t2
t8 t7
t4 t8 4
t4 f7
t2 f7
t1 f7
t2 f5
t1 f5
t2 f2
t2 f3
t5 f4
t9 f7
t9 f5
t10 f8
t1 f2
t3 f8
t5 f1
t10 f6
t1 f3
t3 f4
t3 f5
t10 f8
t7 f1
t6 c6
t6 f7
t9 f2
t10 f7
t7 f2
t2 f4
t2 t6
t2 f7
t10 t8
t2 t10 2
t2 f6
t5 f6
t1 f4
t3 f6
t5 f3
t10 f5
c4 f3
t7 f5
t4 t2
t4 c2
t4 f8
t5 f2
t5 f3
t8 f1
t8 f7
t9 f8
t1 f1
t1 f2
t3 f8
t7 f7
t8 f1
t8 f2
t9 f4
t9 f5
t9 f7
t10 f6
c2 f4
t3 f6
t5 f4
t3 f3
c1 f6
c6 f5
t5 f3
t9 f5
t3 f2
t3 f8
c3 f4
t7 f1
t6 f6
c5 f8
t2 f1
t7 f7
t8 f8
expect won
