# A win at Cell 11.
game: cell-11
seed: 1
t3 f1
t4 t3
t4 f2
t9 t5
t9 t7
t7 t5 2
t1 t4
t1 t5
t10 t5
t10 t3
t10 t11
t11 t10 2
t1 t10
t1 t10
c1 t5
t10 t12 5
t1 c1
t1 t5
t1 c2
t1 t2
t1 f1
t5 t1 3
t3 t9 3
t7 t3
t5 t7 5
t8 t5
t5 t4 2
t5 c3
t10 t5
t3 t8 2
t3 c4
t8 t3 2
t3 t9 3
t7 t3 6
t4 t7 4
c4 t4
c1 t4
t6 c1
t11 c4
t10 c5
t10 c6
t10 c7
t10 f3
t10 c8
t11 t10
t6 t11
t6 f4
t9 f4
c8 t9
c5 t6
t6 t12 2
t6 f5
t11 t4 2
t11 f6
t11 c5
t11 t5
c4 t6
t11 t6
t11 t2
t11 f5
t7 t2 5
t7 t2
t7 t11
c5 t2
t7 c4
t7 f1
t7 t11
t1 t3 3
t1 c5
t10 t1 2
t1 t12 3
t1 c8
t6 t1 3
t6 t10
t6 t1
c3 t1
t4 t1 4
t7 t6
c8 t10
t4 c3
t12 t1 3
t4 c8
t4 t12
t4 c9
t4 f7
c5 t4
t3 t4 3
t7 c5
t7 c10
t7 f8
c6 t7
t6 t7 2
t9 f8
t6 c6
c1 t6
c6 t6
t10 t6 3
t10 f9
t5 t10 3
t8 c1
t8 f10
t5 t8
c5 t8
t5 f5
c4 f2
t9 f2
t12 f2
t5 f2
t5 c4
t5 c5
t5 f1
t5 f2
t1 f3
t5 f3
t5 f3
t1 f8
t2 f8
c7 f8
t2 t11 6
t3 t10 6
t2 t5 3
c1 t11
t2 c1
t3 t2
c11 t3
t4 t10 3
t4 t3 2
t2 t4 2
t2 c6
t2 f11
t10 f11
t2 c7
t2 c11
c2 t2
c1 t2
t1 f5
t9 t2 3
t9 f2
c6 f2
t9 c1
t9 f4
t6 f4
t9 c2
t9 c6
t9 t5
c8 t9
c5 t5
c1 t5
t2 t5 4
t2 t7 3
t6 t7 3
t2 c1
c9 t2
c10 t2
t2 t9 3
t9 t2 5
t9 f6
t6 t9 2
t6 f12
t3 f4
c6 f4
t12 t4 6
t6 f1
t8 t6 3
c1 f1
t8 t2
t8 t6
t8 f6
c3 t6
t3 t6 3
c4 t3
c11 t3
t9 t3 3
t9 t6
t8 t2
t9 c1
t9 f4
t3 t9 6
t3 c3
t3 f9
t12 t3 2
t12 t9
t12 f7
t12 f6
t12 c4
t12 f12
c2 f7
t10 f12
t11 f7
t12 t2
t12 f10
t8 c2
t8 f9
c1 t9
t8 c1
t8 f11
t10 f11
c1 t8
t8 t3 2
t2 t8 8
t2 c1
t2 f12
t4 f7
t6 f12
t3 t2 5
t5 f9
c4 t3
c3 t3
t12 c3
t12 c4
t12 c5
t12 f10
c5 f10
t1 f9
t5 f3
t5 f7
t7 f5
t8 f6
t1 f5
t9 f12
t10 f10
t7 f8
t8 f9
t10 f6
t5 f1
t7 f5
t9 f6
t11 f11
t1 f7
t4 f3
t4 f12
t6 f11
c2 f4
t7 f7
t8 f3
t11 f10
c4 f8
t4 f1
t6 f9
t6 f5
t10 f10
t5 f8
t8 f9
t9 f10
t11 f11
t1 f3
t1 f8
t4 f9
t6 f10
t10 f11
t5 f2
t7 f3
t11 f12
t2 f4
t10 f7
t11 f11
t1 f2
t2 f3
t10 f11
t3 t12 3
t3 f6
t8 f1
t9 f5
t9 f8
t11 f9
t11 t3 3
t11 f6
t4 f1
t6 f5
t11 f12
t5 f4
t5 f2
t7 f7
t7 f3
t8 f12
t2 f4
t4 f7
t10 f12
t12 f11
t4 t11 2
t4 c2
t4 f10
c7 f8
t1 f9
t1 f2
t4 f6
t3 f1
t5 f4
t6 f10
t3 f8
t6 f3
t7 f7
t8 f5
t8 f12
t9 f6
c2 f1
c3 f4
t2 f5
t6 f7
t9 f9
t10 f6
c1 f1
t5 f5
t11 f11
t3 f2
t7 f3
t9 f11
t11 f12
t12 f10
t1 f8
t2 f9
t10 f10
t12 f6
expect won
