# A win at Churchill.
game: churchill
seed: 31
t3 t2
t1 f1
t8 t1
deal
t5 t9
t5 t6
t6 t10 2
t5 t10
t5 f2
t7 t6
t2 t3
t9 t10
deal
t4 t7
t9 f3
t7 t9 2
t4 t9
t2 t6
t5 t7
t10 t5
t9 t10 2
deal
t6 f4
t2 f1
deal
t5 f5
t4 f6
t3 t1
t2 t4
t2 t10 2
t3 t2 2
t4 t3 3
t3 t9 5
t3 t9
t4 f3
t3 f7
t7 t6
t9 t4 4
t2 t1 3
t6 t8 2
t6 t9 2
t10 t9 3
t6 t7 2
t10 t4
deal
t7 t6 4
t8 f2
t2 f7
t9 t2
t8 t2 3
t9 t2 7
t6 f4
t6 f3
t2 f4
t6 f4
deal
t7 t10 3
t7 f4
t6 f4
t7 f1
t8 f7
t4 f8
t10 t1
t9 f4
t2 f3
t2 t3 4
t5 t6
t7 f3
t4 t7
t4 t2 6
t2 f2
t10 t4 3
t4 t7 4
deal
t8 f4
t5 f2
t6 f1
t5 t4
t3 f6
t3 f2
t2 t3 2
t2 f3
deal
t9 f1
t6 t2
t10 t1
t6 t1 3
t5 t6
t2 f1
t6 t2 2
deal
t3 f3
t5 t4
t5 t4
t3 t4 7
t4 t3 4
t2 t6 3
t2 f3
t9 f3
t6 t2 4
t8 t6
t2 t4 2
t6 t10 2
t2 t9 3
t2 f3
t9 t2 4
t9 t6
t9 f2
t9 f1
t9 t6
t2 f2
t9 f1
t5 t9 2
t5 f5
t10 t5 4
t3 t2 5
t8 t3
t8 f4
t8 t9
t8 f8
t8 f6
t2 f8
t2 f6
t1 t3 9
t10 f8
t10 f6
t4 f8
t4 f6
t7 f1
t7 f4
t3 t7 7
t3 f3
t6 f4
t6 f3
t1 f3
t2 t9 6
t3 f4
t4 t6 6
t4 f4
t7 t10 2
t7 f8
t6 f8
t10 t7 3
t10 f6
t7 t10 4
t7 f2
t6 f6
t10 t7 5
t10 f6
t6 f2
t5 f2
t10 t5
t6 f1
t7 t5 6
t2 f2
r f2
t9 t2 7
r f6
r f8
r f7
t10 f8
r f1
r f5
t5 f5
t9 f1
t3 f1
t9 f2
t7 f8
t5 f7
t2 f5
t5 f5
t2 f7
t5 f7
t2 f5
t5 f5
t6 f8
t2 f7
t5 f7
t2 f5
t5 f5
t2 f7
t7 f7
t2 f5
t5 f6
t7 f8
t6 f6
t6 f8
t5 f5
t5 f6
t2 f7
t7 f7
t2 f5
expect won
