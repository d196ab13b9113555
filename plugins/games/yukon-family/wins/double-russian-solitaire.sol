# A win at Double Russian Solitaire.
game: double-russian-solitaire
seed: 1
t7 t10 6
t10 t1 8
t2 t7 6
t1 t9 2
t1 f1
t8 t1 6
t1 t2 13
t9 t6 4
t6 t7 8
t2 t10 2
t7 t4
t6 t7 2
t7 t6 13
t2 t7
t7 t2 2
t4 t7 3
t5 t4 2
t7 t5 5
t3 t7
t2 t4 7
t7 t2 2
t7 f2
t7 t4
t8 f2
t3 t7
t6 t9 6
t9 t6 4
t6 t9 12
t10 t6 6
t6 t1 7
t6 f2
t2 f2
t2 f2
t5 t6 9
t5 t3
t5 t2
t5 f3
t10 f3
t6 t5 10
t4 t2 12
t9 t4 16
t9 f1
t4 t3 8
t9 t4
t1 t6 6
t6 t5 7
t4 t6 10
t4 f1
t3 t4 6
t2 t6 18
t4 t3
t1 t2 5
t4 t1 6
t10 t4
t10 t3
t8 t10
t4 t9 2
t3 t4 6
t1 t3
t1 f3
t1 f3
t6 t1 10
t6 f3
t10 t6 2
t8 t10
t8 f4
t8 f5
t8 f1
t10 t2 2
t10 t5
t5 t8 15
t2 t5 8
t1 t2 7
t8 t1 5
t9 t8 3
t9 f6
t3 f6
t3 f6
t9 t8
t9 f4
t9 f7
t6 f7
t6 f7
t6 f7
t6 f7
t6 f2
t1 t3 4
t1 f4
t1 f4
t1 f1
t1 f6
t1 f6
t5 f4
t5 f1
t6 f2
t6 f8
t4 f5
t6 f8
t4 f5
t6 f3
t9 f2
t9 f8
t4 f5
t10 f8
t4 f5
t5 t1 3
t5 f8
t4 f5
t5 f6
t5 f3
t6 f6
t5 f3
t6 f6
t8 f3
t9 f8
t4 f5
t8 t9 4
t8 f4
t1 f1
t8 f4
t1 f1
t8 f4
t8 f1
t8 f6
t8 f3
t9 f6
t8 f3
t9 f6
t8 f3
t8 f8
t4 f5
t8 f8
t3 f5
t9 f6
t6 f3
t6 f4
t6 f1
t9 f6
t10 f8
t3 f5
t3 f4
t3 f1
t6 f4
t3 f1
t6 f4
t6 f1
t7 t3 2
t7 f7
t2 f7
t2 f7
t2 f2
t3 f7
t2 f2
t2 f8
t1 f5
t3 f7
t3 f2
t3 f4
t3 f8
t1 f5
t5 f7
t2 f2
t5 f7
t2 f2
t5 f7
t6 f8
t1 f5
t6 f8
expect won
