# A win at Irmgard.
game: irmgard
seed: 1
t5 t1
deal
t3 f1
t6 t5
t7 t3
t7 t8
t7 f2
t4 t3
t8 t6 2
deal
t4 f3
t3 f4
t5 f5
t2 t3
t7 t2
t7 t3
t8 t7
t8 t7
t3 t8 2
t2 t5 2
t5 t4 3
deal
t3 t2
t4 t2 5
t4 t2
t6 f3
t8 f1
t5 t8
t9 t5
t5 t4 2
t4 t5 3
t7 t2
t2 t6 3
deal
t4 f2
t6 f4
t6 f4
t1 t3
t6 t3 3
t2 f4
t9 t2
t9 f2
t9 f3
t3 f3
t3 f4
t4 t7
t6 t4 3
t2 t4 6
f2 t6
t8 t6
t8 f3
t8 f4
t9 t8
t1 t9
t8 t7 2
deal
t4 f1
t6 f5
t1 t8
t7 f6
t9 t2
t6 t2 2
t6 f1
t4 t3 2
t4 f4
t3 t4 3
t3 t8 3
t3 t6 3
t3 f1
t1 f1
t8 t3 5
t1 f5
t6 f4
t3 f3
t3 f1
t2 t7 4
t8 f1
deal
t7 f6
f4 t8
t7 t3 2
t7 f5
t3 t7 3
t7 t8 6
deal
t8 t9 9
t9 f7
t2 t8
t2 t8
t2 t8
t2 f1
t9 t2 5
t9 f3
t4 t9
t3 f1
t3 t8 3
t3 f1
t4 t8 4
t4 f3
t1 f1
t9 t1 2
t9 f3
t1 t9 3
t1 f5
t8 t4 5
deal
t9 f3
t5 f4
t4 f2
t4 t3 8
t1 f7
t7 f7
t3 f7
t6 t2
t6 f7
t5 f7
deal
t6 f8
t3 f3
t5 t2 2
t5 f5
t7 f2
t7 f2
t1 f2
t2 t1 3
t9 t1 4
t1 f2
t5 t2
t5 t6 4
t5 t9
t9 t3 2
t6 t9 5
t2 t5 2
t6 t5 2
t9 f2
t7 t4 2
t6 t7
t6 f7
t5 t6 5
t3 t5 10
t2 t3
t4 t7 3
t8 f5
t2 f8
t8 f7
t5 f8
t2 f6
t1 f5
t6 f7
t5 f6
t2 f8
t8 f4
t1 f2
t5 f8
t2 f6
t2 f8
t5 f6
t2 f6
t1 f4
t5 f8
t7 f8
t5 f6
t5 f5
t7 f6
t5 f7
t9 f8
t7 f8
t8 f2
t9 f6
t6 f5
t5 f8
t6 f2
t7 f6
t8 f4
t9 f5
t1 f7
t9 f2
t9 f1
t3 f2
t8 f6
t7 f4
t8 f4
t6 f8
t7 f6
t4 f3
t6 f3
t4 f8
t5 f7
t1 f5
t1 f7
t5 f5
expect won
