# A win at Elba.
game: elba
seed: 1
t7 t1
t7 f1
t9 t10
t9 f2
t6 t5
t1 t7 2
t6 t9
t7 t1 3
deal
t8 f1
t3 t2
t3 t4
t10 t4
t4 t8 3
t3 t4
t3 t4
deal
t7 f2
t8 f3
t8 t6 4
t8 f4
t8 f5
t6 t3 3
t10 t6
t10 t8 2
t1 t10
t10 t4 2
t10 t9
t1 f5
t5 f5
t1 t2 4
t10 f5
t5 t10
t4 t10 3
t9 t4 2
t8 t2 3
t10 f5
t2 f4
t2 f1
t6 f1
t2 t5 6
t2 t4 2
t5 t4 3
t8 t9
t4 t8 10
t4 f4
t8 f4
t6 f4
t8 f1
t6 f1
t5 f1
t6 f3
t6 f2
t6 t2
t10 f4
t6 t9
t2 t6 2
t7 t6
t7 t6
t2 t6
t3 t7 4
t9 t6 2
t7 t6 5
t3 t7
t5 t3 3
t6 t7 11
deal
deal
t7 f6
t9 f6
deal
deal
t2 f7
t5 f6
t2 f3
t3 f3
t4 t6
t4 t8
t4 t6
t4 f6
t5 f6
t9 t5
t3 f1
t2 t1
t2 t4
t2 f1
t10 t5
t5 t10 3
t5 t4
t2 t4
t5 t2
t9 t5
t1 t8 2
t9 t10
t9 t10 2
t9 t5
t10 f4
t3 t10
t9 f5
t8 t9 4
t8 f1
t8 t9
t5 t6 3
t5 f8
t8 t5 7
t4 t8 3
f6 t2
t3 t2
t6 t3 5
t6 f4
t6 f3
t3 t6 9
t10 t3 7
t5 f3
t3 f3
t2 t3 4
t4 t2
t4 t10
t9 f4
t7 f4
t7 f8
t7 f7
t6 f7
t3 f7
t3 f6
t7 f8
t6 f8
t7 f2
t6 f2
t6 f6
t7 f8
t7 f2
t6 f2
t6 t2 5
t10 t6 2
t7 f6
t5 f5
t4 f5
t1 t4 2
t5 f3
t1 f3
t1 t4
t1 f7
t1 f8
t3 f7
t2 f6
t3 f8
t3 f2
t2 f2
t10 f7
t7 f7
t5 f5
t7 f6
t2 f6
t10 f8
t3 f8
t5 f3
t7 f2
t5 f1
t8 f8
t8 f2
t10 f7
t3 f5
t3 f4
t3 f1
t6 f3
t7 f8
t7 f2
t9 f7
t2 f5
t2 f3
t4 f7
t6 f5
t8 f8
t3 f3
t6 f8
t9 f6
t4 f4
t4 f1
t5 f6
t5 f2
t7 f4
t9 f7
t2 f5
t8 f7
t9 f6
expect won
