# A win at Triple Russian Solitaire.
game: triple-russian-solitaire
seed: 1
t4 f1
t8 f2
t6 t3 6
t6 f3
t13 t7 4
t13 f4
t7 t3 9
t11 t7 6
t10 t6 5
t7 t10 7
t7 t13
t9 t1 4
t3 t6 13
t2 f2
t5 t2 6
t10 t6
t4 t3 2
t11 t4
t12 t11 6
t12 t7
t6 t1 4
t4 t9 2
t2 t1 5
t9 t2 4
t9 t4
t6 t9 16
t10 t6 4
t10 f5
t11 t1 3
t9 t8 2
t7 t9 2
t7 t5
t8 t11 6
t11 t7 8
t13 t11 2
t3 t13 10
t7 t3 3
t13 t3 7
t7 f2
t10 f5
t10 f5
t10 t11
t10 f6
t1 t4 6
t9 t1 3
t4 t13
t13 t4 5
t13 f7
t5 f7
t5 f7
t5 t8
t5 f8
t13 f8
t7 t8
t4 t7 2
t12 t4
t2 t11 6
t10 t2
t11 t10 10
t4 t11 2
t1 t4 10
t1 t13
t1 f3
t4 t1 13
t9 t13
t9 f8
t4 t13 3
t7 t4 6
t7 f3
t7 f9
t2 t7 5
t1 t2 8
t13 t8 2
t5 f2
t10 t5 3
t10 f10
t10 f1
t13 f2
t10 f1
t1 t2 8
t13 f2
t13 f2
t12 f2
t7 t1 2
t3 t7 6
t9 t3 8
t10 f1
t10 f1
t11 f1
t7 t12
t6 t7 5
t4 t7 9
t7 t5 15
t9 f1
t6 t9
t7 t6 5
t12 t7 2
t3 f7
t3 f7
t8 t3 5
t3 t13 7
t3 t8 2
t4 t3
t11 t4 2
t4 t7 3
t4 t2
t10 t7
t2 t3 8
t13 t2 8
t6 t7 6
t2 t6 13
t11 t2
t11 f3
t11 t5
t10 t5 2
t13 t11
t10 f2
t2 t6 4
t7 t10
t3 t7 16
t3 f1
t13 t3
t7 t3 18
t5 t2 15
t8 t5 3
t8 f6
t3 f6
t3 f6
t3 f3
t8 f9
t8 f4
t12 f4
t12 f6
t3 f3
t12 f11
t8 f9
t12 t11
t13 t12
t9 t13 4
t12 t2 2
t12 t8
t2 t5 19
t11 t2 3
t11 t1
t11 f10
t7 f10
t7 f4
t11 f9
t5 t11 14
t5 t1
t9 t5
t9 t1
t10 t9 2
t10 t13
t10 f1
t10 f12
t9 t10 3
t1 t10 3
t11 f4
t11 f4
t11 f4
t4 f1
t9 t4
t9 f7
t8 t9 2
t3 t4 6
t13 f7
t13 f7
t13 f7
t13 f7
t13 f7
t13 f7
t13 f6
t4 f3
t13 f12
t12 f12
t6 f12
t3 f9
t6 f12
t3 f9
t6 f12
t3 f9
t6 f12
t3 f9
t6 f12
t3 f9
t6 f12
t3 f9
t6 f12
t3 f9
t6 f12
t3 f9
t6 f12
t3 f7
t6 f9
t6 f6
t4 f3
t6 f6
t4 f3
t6 f6
t4 f2
t6 f3
t8 f6
t2 f2
t4 f3
t6 f6
t2 f2
t4 f3
t6 f6
t2 f2
t4 f3
t6 f6
t13 t1
t13 f10
t7 f10
t7 f10
t7 f10
t7 f4
t11 f10
t7 f4
t11 f10
t7 f4
t11 f10
t5 f1
t7 f4
t11 f10
t5 f1
t5 f11
t5 f11
t5 f5
t7 f4
t11 f10
t7 f1
t11 f4
t11 f8
t1 t2 4
t1 f12
t1 f10
t1 f11
t5 f5
t9 f8
t11 f11
t5 f5
t9 f8
t11 f11
t5 f5
t9 f8
t11 f11
t5 f5
t10 f8
t11 f11
t5 f5
t10 f8
t11 f11
t2 f5
t5 f8
t10 f11
t2 f5
t5 f8
t10 f11
t2 f5
t5 f8
t10 f11
t2 f5
t5 f8
t10 f11
expect won
