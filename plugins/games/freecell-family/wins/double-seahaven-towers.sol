# A win at Double Seahaven Towers.
game: double-seahaven-towers
seed: 1
c5 f1
t3 f2
c6 t2
c2 t7
c7 t9
t13 t7
t5 f2
t11 f2
t8 t2
t12 t8
t5 t11
t3 t5
t3 c1
t4 t3
t4 f2
t1 f2
t13 c2
t1 t13
t13 t1 2
t13 t1
t2 t13 3
t1 t2 4
c2 t2
t2 t6 6
t4 f1
t12 c2
t12 f3
t3 t11 2
t7 t14 3
t7 f3
t1 f3
t1 c5
t1 f4
t7 t1
t1 t6 2
t11 t1 4
t8 t4 2
t11 c6
t11 c7
t11 f5
t12 t11
c6 f5
t12 c6
t12 t11
c1 t12
t2 t11
t10 t2
t8 c1
t8 f5
c6 t8
t8 t3 2
c5 t8
t9 t8
t6 t12 4
t8 t1 3
c1 t8
t9 c1
t9 f3
t9 t5
t9 t5
t9 f6
t11 f6
t11 f6
t11 f5
t12 f3
t12 f3
t12 f3
t11 f5
t5 t11 3
t12 f3
t6 f3
t6 f3
t6 f3
t6 f3
t6 f3
t7 c5
t7 t8
c2 t7
t7 t2 2
t7 f5
t14 t7 4
t14 c2
t14 f6
t14 f4
t13 f4
t13 f4
t13 f4
t13 f4
t5 t8
t5 f6
t10 c6
t10 f6
t1 f5
t13 f6
c1 f5
t1 f6
t1 f5
t10 t12
t10 f7
c5 f7
t6 t14
t6 f6
t1 f5
t5 t13
c4 t13
t4 t13 3
t3 t4 3
t3 f6
t1 f5
t9 f6
t1 f5
t4 t7 4
t6 c1
t6 f7
t4 f7
c1 f7
c2 f2
t7 f7
t7 f2
t6 t8
t6 f7
t7 f2
t13 f7
t7 f2
t13 f7
t7 f2
t13 f7
t7 f2
t13 f7
t7 f2
t13 f7
t7 f2
t13 f7
t14 t6 2
t14 f8
t11 f8
t5 f1
t11 f8
t8 f1
t11 f8
t8 f1
t11 f8
t8 f1
t9 f8
c7 f1
t8 f8
t4 f1
t8 f8
t2 t4 4
t2 f1
t2 f6
t1 f5
t2 f4
t5 f6
t12 f4
t12 f4
t12 f4
t14 f4
t6 f4
t6 f4
t10 c1
t10 f8
c3 f1
t4 f8
t3 f1
t4 f8
c6 f1
t4 f8
c1 f1
t4 f8
expect won
