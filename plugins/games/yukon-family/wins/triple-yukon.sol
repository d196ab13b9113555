# A win at Triple Yukon.
game: triple-yukon
seed: 1
t4 f1
t8 f2
t11 t2 6
t12 t7 6
t12 t11
t12 t13
t12 t5
t12 t3
t7 t12 12
t7 t2
t13 t5 5
t13 f3
t5 t1 7
t5 t1 4
t5 f1
t12 t1 11
t9 t12 6
t13 t9
t10 t4 5
t2 t1 3
t6 t2 6
t6 f4
t6 t3
t6 t11
t2 t9 4
t13 t6
t13 f5
t2 t9 10
t11 t2 3
t11 t2
t11 t1
t12 t1 8
t12 t4
t12 f6
t10 t11
t13 f6
t13 t8
t5 t10
t5 t13
t5 f7
t1 t5 22
t9 t2 16
t8 t1 3
t4 t9 7
t5 t11 3
t6 t5 2
t5 t6 16
t3 t5 5
t4 t3
t7 t4
t7 f5
t10 t7 2
t10 f8
t8 t4
t10 t8
t7 f5
t1 t6 6
t8 t1 3
t8 t6
t8 f2
t3 t6 4
t3 t12
t2 t3 16
t6 t5 14
t13 t6 2
t1 t2 7
t2 t13 2
t4 t2 5
t4 t2
t4 f2
t5 t4 7
t8 t5
t8 f3
t8 t7
t3 t2 5
t3 f9
t3 f4
t5 t4 8
t2 t3 4
t11 t2 2
t2 t8
t8 t2 2
t2 t8 17
t6 t8 7
t6 t3 4
t11 f8
t3 t2 3
t1 t6 3
t1 t8 3
t5 t1 7
t9 t5 8
t1 t9
t1 t9 7
t5 t1 9
t7 t5 3
t7 f4
t7 f10
t2 t7 7
t9 t2 3
t8 t7 10
t4 f10
t5 f10
t7 t1 10
t4 f8
t3 t4 6
t9 t3 6
t1 t7 10
t1 t9 5
t10 t1
t10 t12
t12 t10 3
t9 t10 6
t10 t9 3
t11 t10 2
t10 t12 3
t9 t10 2
t4 t9 2
t2 t8 4
t13 t2 3
t12 f6
t12 f2
t13 t3
t6 t12 2
t12 t6 4
t4 t2 18
t9 t4 4
t10 t9 8
t9 f2
t10 t7
t2 t4 17
t8 t2 21
t7 t8 3
t5 t8 3
t1 t3 9
t9 t1 8
t3 t1 10
t2 t3 5
t1 t2 10
t6 t1 10
t2 t6 8
t1 t6 5
t1 t10 2
t13 t1
t13 f2
t3 t1 11
t2 f6
t12 f6
t4 t3 12
t9 t4
t1 t4 15
t12 t8
t7 t12 4
t7 f11
t7 f7
t13 t7
t10 t13 3
t10 f12
t7 f12
t13 t4 4
t4 t10 17
t8 f12
t10 t4 7
t4 t9 12
t3 t4 19
t7 f1
t13 f1
t2 t13 12
t5 f7
t5 f4
t4 t5 16
t4 f2
t9 f2
t13 f1
t10 f7
t10 f4
t4 f7
t4 f1
t1 f6
t7 t1 3
t13 f7
t5 t13 7
t1 f5
t2 f5
t5 t2 8
t13 t5 2
t13 f9
t6 f9
t6 f8
t13 f3
t8 f3
t2 t6 7
t13 f10
t13 f8
t2 f10
t3 t7 2
t6 t3 16
t7 t6 6
t9 t7 5
t9 t7 5
t9 f4
t9 f6
t6 t9 7
t13 t6 7
t13 f6
t9 f7
t3 t13 4
t13 f4
t10 f5
t10 f1
t9 f1
t11 f1
t3 t11 2
t1 f3
t1 f10
t2 f3
t1 f3
t2 f5
t10 f5
t1 f7
t1 f2
t8 t5 6
t11 t8 3
t11 t8
t11 f11
t7 f11
t3 f11
t7 f9
t5 f9
t11 f12
t3 f12
t5 f8
t7 f11
t3 f11
t6 f9
t4 f9
t7 f12
t3 f10
t5 f12
t6 f8
t4 f4
t5 f8
t7 f11
t2 f3
t3 f11
t6 f9
t2 f6
t7 f10
t9 f7
t11 f9
t13 f12
t3 f5
t4 f10
t5 f12
t6 f3
t7 f11
t2 f1
t3 f3
t4 f11
t10 f4
t13 f8
t1 f5
t5 f2
t6 f10
t7 f6
t8 f7
t9 f4
t10 f12
t12 f8
t3 f5
t5 f10
t12 f12
t13 f9
t1 f2
t2 f6
t4 f7
t6 f4
t7 f1
t8 f3
t9 f9
t10 f11
t2 f1
t5 f3
t9 f11
t13 f8
t1 f6
t3 f2
t4 f4
t6 f7
t7 f5
t8 f9
t10 f10
t12 f8
t3 f6
t4 f7
t12 f9
t13 f12
t1 f2
t2 f5
t5 f10
t6 f1
t7 f3
t8 f4
t9 f12
t10 f11
t13 f8
expect won
