# A win at Eternal Triangle.
game: eternal-triangle
seed: 2
t2 f1
t2 f2
t6 f3
t7 f3
t6 t4
t4 t2 2
t6 t1
t5 t4
t3 t1
t6 t1
t3 t9
t3 t1
t2 t3 2
t10 f2
t6 t2
deal
t6 f4
t5 f1
t9 f2
t10 t5
t8 f3
t10 f1
t8 f2
t9 t8 2
t9 f5
t9 t2
t8 f1
t7 f1
t2 t9 2
deal
t1 f5
t3 f5
t4 f5
t2 f1
t9 t10
t9 t6 3
t9 t2
t10 t6 2
t9 t1
t3 t6
t6 t9 4
deal
t9 f6
t8 f2
t8 f2
t4 t2
t4 t6
t8 t4 2
t6 t3 2
t8 t10
t4 t6 4
t1 t4 3
t10 t1 2
t8 t4
t8 f3
t5 f3
t8 t4
t7 t10
t7 t4
t8 t9
t8 t9
t4 t8 7
t7 t4
t7 t8
t7 f7
t9 t8 3
t6 t9
t1 t2 3
t6 f3
t1 f3
t6 f2
t2 t1 4
t2 f2
t6 f3
t9 t6 4
t9 f2
t5 t9
t9 t3 2
t9 t3
t5 t9 2
t4 t9 2
t5 t4
t5 t8
t5 f4
t2 t5 2
t5 t4
t3 t5 6
t9 t2 4
t1 t2 6
deal
t2 f6
t8 t1
t1 t3 3
t10 t1
t10 t9 2
t2 t3 4
t6 t10
t7 t6
t6 t1 9
t2 t6 6
t8 t2 12
t9 t8 3
t2 t4 9
t4 t1 2
t1 t9 12
t9 t8 9
t8 t1 12
deal
t10 t9 2
t1 t8
t4 t8 9
t5 t4
t6 t4
t2 t4
t7 t2
t9 t2 3
t7 t3
t3 t7 2
t10 t3
t10 f7
t5 f7
t10 t9
t10 t6
t10 t5
t10 f8
t1 f8
t1 f4
t1 f7
t3 f8
t8 f6
t3 f4
t3 f7
t7 f6
t1 f4
t8 f8
t7 f8
t1 f8
t8 f6
t5 f4
t7 f6
t2 f4
t7 f5
t3 f5
t1 f5
t5 f8
t2 f8
t8 f7
t3 f1
t3 f5
t6 f7
t1 f1
t2 f5
t8 f6
t3 f3
t5 f4
t5 f8
t6 f6
t1 f4
t2 f3
t8 f7
t4 f1
t5 f2
t6 f7
t1 f1
t6 f5
t2 f2
t8 f6
t3 f4
t4 f6
t1 f4
t8 f8
t3 f3
t5 f8
t1 f3
t8 f6
t8 f8
t9 f7
t3 f4
t4 f1
t5 f6
t6 f7
t1 f4
t2 f1
t9 f5
t3 f3
t4 f2
t5 f8
t6 f5
t2 f2
t8 f5
t9 f7
t4 f1
t6 f7
t9 f6
expect won
