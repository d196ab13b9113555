# A win at Big Cell.
game: big-cell
seed: 105
t2 f1
t9 f2
t3 t1
t8 t1
t11 t1
t9 t11
t13 t4
t8 c1
t3 t8
t8 t9 2
t8 c2
t8 c3
t8 t7
c3 t8
t5 c3
t5 f3
t5 t2
t5 t4
t5 t7
t11 t5
t11 c4
t3 t11 2
t12 t3
t11 t4 3
t13 t11
t13 t5
t13 t3
t13 t7
t13 f4
t2 t7 2
t2 t8
t7 t13 6
t2 f3
t3 f3
t2 t5
c4 t2
t10 c4
t10 f5
t4 t7 4
t2 t12 2
t2 t5
t2 t4
t2 t12
t2 t4
t2 t5
t1 t2 4
t1 t5
t1 t2 2
t9 t1 3
t9 t2
t9 t5
t5 t9 8
t1 t7 4
t1 t6
t6 t1 2
c3 t9
t6 c3
t6 f4
t6 t12
t11 t12 2
t5 f4
t1 t4 3
t9 t1 9
t6 t1
t6 t9
t6 t5
t7 t6 2
t6 t4 3
t6 t12
t6 f3
t4 f4
t3 t7 2
t3 t10
t3 f3
t6 f3
t6 t7
t4 t6 9
t3 t12
t3 f1
t9 t4 2
t3 t4
t3 t5
t3 f2
t12 t3 9
t12 t10
t2 t3 3
t2 f4
t12 t6
t1 t9
t1 f2
t9 t1 2
t9 f6
t9 f7
t1 t9 11
t13 f7
t2 t4 4
t4 t2 8
t1 t4
t7 f1
t7 f2
t1 t7
t7 t1 8
t12 t7
t12 t4
t12 f1
t12 f3
t11 t12
t4 t11 3
t11 t12 4
t6 t10 2
t6 f4
t10 t6 3
t12 f4
t12 f3
t4 t12
t4 f3
t4 f7
t4 t5
t4 f1
t4 f8
t2 f1
t10 f1
t10 f4
t10 f6
t10 f6
t4 f6
t4 f3
t4 t11
t1 t4 9
t13 t1 6
t13 t2
t7 t13 2
t1 t10
t1 f7
t10 t1 2
t10 t13
t10 t13
f4 t13
t10 t13
t10 f9
c2 f4
t7 c2
t5 t10 3
t7 f7
t7 t4
t7 t11
t2 f7
t13 f7
t11 t13 3
f3 t11
t2 t11 3
t1 t2 7
t5 t1
t5 f5
t5 f9
t11 t5 5
t11 f10
t4 t1 10
t12 t4 5
t12 t2
t12 f11
t3 f10
t9 f11
t1 f10
t12 t4
t9 t12 11
t12 f5
t12 f10
t1 f5
t7 f5
t7 t8
t7 t11
t3 t9 7
t3 f3
t9 t3 8
t12 f2
t9 t12
t7 t9
t7 f11
t8 t9 3
t2 t7 7
t2 f4
t7 t2 8
t8 t7
t13 t7 8
t8 f5
t8 t9
t8 t1
t8 t9
t8 f12
t2 f12
t2 f9
t6 f9
t11 t8 2
t11 f12
t11 f8
t2 f11
t3 f8
t1 f8
t1 f10
t2 f6
t3 f12
t3 f8
t1 f2
t6 f12
t3 f12
t6 f6
t7 f11
t2 f10
t12 f9
t7 f9
t3 f5
t7 f12
t12 f11
t1 f10
t6 f11
t12 f9
c3 f5
t7 f9
t10 t11 4
t10 f8
t2 f2
t2 f10
t3 f1
t4 f6
t4 f7
t4 f5
t5 f8
t1 f2
t5 f12
t1 f1
t5 f9
t6 f6
t6 f7
t7 f12
t9 f8
t2 f2
t2 f1
t3 f6
t3 f7
t12 f11
t1 f4
t7 f5
t9 f10
t9 f9
t12 f8
t6 f2
t8 f6
t11 f8
t12 f12
t1 f1
t6 f7
t8 f12
t13 t8
t13 t10
t13 c3
t13 f11
c2 f4
t2 f2
t2 f1
t3 f5
t3 f7
t4 f10
t4 f9
t5 f11
t1 f4
t5 f6
t6 f5
t7 f3
t7 f9
t9 f10
t11 f11
c1 f4
t2 f5
t4 f3
t5 f10
t5 f9
t10 f11
t12 f8
c3 f2
t6 f3
t7 f10
t8 f11
t9 f6
t11 f8
c4 f2
t3 f6
t12 f12
t1 f1
t9 f7
t11 f12
t12 f8
expect won
