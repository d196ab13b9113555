# A win at Double Yukon.
game: double-yukon
seed: 1
t5 t6 6
t4 t3 6
t10 t7
t10 f1
t10 t7 4
t7 t2 10
t6 t4 7
t2 t1 8
t6 t4 3
t10 t6
t3 t4 4
t8 t1 4
t4 t8 2
t8 t1
t3 t4 3
t1 t3 11
t3 t8 4
t4 t2 11
t1 t4 4
t3 t1 9
t2 t1 17
t3 t1 2
t10 t3
t10 f1
t6 t10 3
t10 t9 4
t4 t1 3
t4 t2 3
t2 t4 5
t7 t2
t1 t2 9
t2 t1
t2 f2
t8 t7 6
t7 t8 7
t7 t4
t7 f3
t10 t7
t10 t6
t9 t4 5
t8 t9 2
t1 t7 11
t7 t1 13
t2 t10 2
t3 t2 2
t8 t3 6
t8 f3
t8 t1
t8 t5
t8 f4
t8 f5
t10 f5
t10 t5 2
t1 t10 15
t9 t1 5
t9 f2
t5 t9 4
t8 t5
t9 t8 5
t1 t3 15
t3 t1 12
t4 t5 2
t1 t7 7
t1 t6 7
t6 t1 9
t2 t9 2
t1 t2 10
t10 t1 8
t2 t10 10
t1 t3 10
t3 t1 20
t1 t3 14
t6 t1
t6 f3
t10 t6 2
t10 f2
t6 t10 3
t10 t2 10
t8 t7 6
t4 t8 12
t7 t4 14
t3 t7 4
t4 t3 15
t2 t4 17
t4 t2 12
t3 t2 13
t7 t1 5
t2 t7 17
t5 t2 4
t5 f6
t9 t5 3
t9 f7
t2 f6
t2 f1
t8 f7
t7 f6
t9 t3
t9 f4
t4 f4
t2 f2
t9 f8
t1 f8
t1 f7
t8 f8
t1 f3
t4 f8
t2 f3
t8 f6
t8 f8
t9 t3
t9 f5
t7 f1
t3 t9 7
t3 f7
t1 f6
t1 f3
t4 f7
t4 f8
t8 f6
t3 f1
t3 f7
t3 f3
t4 f6
t10 t8 5
t10 f8
t9 f3
t7 t6 2
t7 f7
t10 f6
t8 t3 6
t8 f7
t9 f6
t1 t7
t1 f8
t1 f7
t5 f6
t8 f3
t8 f7
t3 t10 7
t3 f8
t9 f3
t9 f6
t7 t1 9
t7 f8
t5 f3
t8 f8
t1 t7 10
t1 f7
t1 f3
t5 f6
t10 f7
t7 t9 11
t7 f8
t5 f3
t7 f6
t10 f8
t10 f4
t6 f2
t9 t1 12
t9 f5
t9 f4
t2 f2
t10 f5
t6 f1
t9 f5
t2 f1
t10 f4
t1 f2
t6 f4
t2 f2
t10 f5
t1 f1
t4 f5
t2 f1
t10 f4
t1 f2
t10 f5
t1 f1
t1 t4 4
t1 f4
t1 f5
t2 f2
t2 f1
t3 f4
t1 f2
t3 f5
t1 f1
t4 f4
t2 f2
t8 f4
t1 f2
t4 f4
t4 f5
t2 f1
t4 f7
t8 f5
expect won
