# A win at Triple FreeCell.
game: triple-freecell
seed: 1
t3 f1
t7 t9
t7 t3
t6 t7
t6 f2
t5 t11
t8 t3
t9 t11 2
t9 t6
t9 f3
t1 t9
t5 t7
t5 c1
t13 t5
t10 t8
t6 t10 2
t12 t8
t12 t4
t10 t4 3
t1 f2
t1 t9
t11 t9 4
t11 t9
t11 f4
t8 t9 3
t11 c2
t11 f5
t6 t8
t6 t8
t6 f3
t6 t13
t6 f6
t7 t6 3
t10 t13
t8 t13 3
t5 t8 2
t5 t2
t10 t8
t5 c3
t5 t8
t10 c4
t1 t10
t8 t1 5
t10 t1 2
t11 t8
t3 t11 3
t3 t8
t3 f7
t5 f1
t1 t3 2
t4 t6 5
t4 t12
t5 c5
t5 c6
t5 f8
c5 t5
t5 t1 2
t13 t5 6
t10 t13
t12 t10 2
c1 t12
c3 t12
t1 t12 8
t12 t5 4
t7 c1
t7 f9
t1 f6
t13 t1 2
t7 t1
t7 t11
t7 t2
t7 f4
t5 f4
t8 t11 3
t13 t5
t8 c3
t8 f9
c2 t2
t10 t2 3
t6 f8
t8 t6
t8 f5
t7 c2
t7 f2
t7 f10
t2 t7 6
t6 f10
t8 f10
t11 t8 4
t8 t7 5
t12 t8 3
t10 t2
t10 c5
t10 c7
t10 f11
t12 t10 4
t12 t11
c4 t12
c3 t12
t1 t12 4
t12 t10 3
t4 c3
t11 t1 4
t4 c4
t4 f4
t4 c8
t4 c9
t4 t11
t4 t2
t13 t11
t4 c10
t4 f6
t7 t6
t7 f1
t7 f10
c4 f1
t7 f1
t1 t7
t4 c4
c8 t4
t13 t4
t13 t1
t13 c8
t13 t8
t13 f11
c2 t8
c7 t13
t13 t2 2
t13 t8
t2 t4 3
t11 t13 3
c8 t11
t1 t4 4
t1 c2
t12 t1 3
t12 c7
t12 c8
t12 f12
t6 f12
t3 f3
t5 f8
t6 f9
t3 f2
t5 f6
t9 f12
t9 f9
t12 t2
t12 t10
t12 t10
t12 f11
t6 f3
t3 f3
c2 t3
t11 t12 2
t11 c2
t11 f7
c8 f2
t6 f6
t7 f9
t11 f11
c1 t11
c5 t11
t3 t2 2
t2 t12 3
t3 t13
c2 t3
t3 t2 2
t3 c1
t3 t11
t6 t12 3
t13 t3 4
t1 t13 4
t11 t13 4
t2 t11 4
c10 t11
t2 c2
t2 f1
t2 t1
c6 t1
c4 t1
t2 c4
t2 f5
t2 f7
t5 f4
t8 f5
t9 f10
c3 f11
t2 c5
t2 f7
t3 f4
t4 f5
t4 f10
c4 t3
t9 f5
t2 c3
t2 c6
t2 f8
t1 t2 4
t1 c8
t1 f12
t5 f2
t8 f8
t8 f6
t10 f12
t3 f3
t7 f8
t12 f12
t13 f9
t3 f2
t4 f6
t12 f9
t9 t2 3
c2 t4
t9 t1 4
t6 t9 2
t5 f3
t6 t1
t6 t11
t6 f7
t10 f7
t4 f1
t7 f5
c1 f7
t10 f8
t9 t6 3
t9 c1
t3 t9 3
t3 f1
t9 t3 4
t9 t6
t2 f4
t8 f10
t9 c2
t9 c4
t9 f11
t8 f5
t2 f2
t5 f6
t10 f7
t9 f12
t3 f3
t4 f8
t6 f12
t1 f3
t2 f8
t13 f11
t3 f1
t4 f5
t7 f4
t11 f10
t11 f7
t12 f11
t1 f1
t2 f5
t5 f4
t8 f10
t10 f11
t10 f7
t13 f9
t3 f4
t6 f2
t6 f10
t7 f6
t7 f11
t12 f9
t2 f4
t5 f2
t5 f10
t8 f6
t13 f12
t3 f1
t4 f3
t6 f5
t11 f8
t11 f7
t12 f12
t1 f3
t1 f1
t2 f5
t10 f8
c3 f7
c1 f12
t13 f9
c5 f3
c9 f8
t4 f2
t7 f6
t11 f12
t12 f9
c2 f3
t5 f2
t10 f6
t10 f8
t13 f11
c6 f1
c8 f5
t4 f4
t7 f10
t11 f7
t12 f11
c7 f4
t1 f10
t2 f11
t13 f9
c4 f2
t4 f6
t12 f9
t13 f12
expect won
