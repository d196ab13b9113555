# A win at Imperial Guards.
game: imperial-guards
seed: 1
t2 t4
t6 t8
t7 t4
deal
t8 t5
t7 f1
t1 t8
t3 t1
t2 t4
t5 t2 2
t4 t3 2
deal
deal
t4 f2
t3 t7
t2 t1 2
t7 t6 2
t5 t8
deal
t6 f3
t5 f4
t7 f5
t8 t6
t4 t8
t3 t8
t2 t4
t5 t1
t1 t5 2
t1 t6 3
deal
t6 t5
t6 t5 7
t7 t1
deal
t8 f1
t5 t7
t1 f3
t1 t7 2
t3 t6 2
t6 t8 3
t8 f2
t3 f2
t7 t3 4
t8 f1
t8 t1 6
t3 t7 6
deal
t2 f4
t2 f4
deal
t3 f5
t6 f4
t4 f6
t6 t5
deal
t5 f6
t7 f1
t1 f2
t1 t2
t1 t3
t1 t3 7
deal
t7 f7
t7 t8
t7 f1
t7 f4
t7 f1
t4 t7
t3 f1
t4 t1
t7 t1 6
t1 t7 8
deal
t4 f6
t1 f7
t7 f3
t6 t2
t1 t7
deal
t6 f8
t8 r 2
t4 t3
t4 f8
t7 f6
t6 f6
t6 t3
t8 t5 2
t5 t8 3
t6 t1
t3 t6 2
t5 t6
t4 f1
t8 f1
t8 t2 3
t8 t4
r t1 2
t1 r 4
t1 f6
t2 t1 4
t6 t2 4
t2 t6 6
t2 t3
t2 f8
t2 f3
t5 f3
t2 f4
r f4
t6 f4
t5 f4
t5 f1
t5 f2
t5 f5
t1 f4
t6 t1 2
t6 f1
t3 t6 2
t4 f1
t2 f1
t3 t4
t3 t2 8
t2 f5
t5 t7
t5 f5
t5 f3
t5 t4 5
t4 t5 4
t4 f4
t3 f4
t3 t6
r t3 3
t4 r 2
t8 t3
t4 f7
t4 f8
t7 f7
t7 f8
t4 f5
t2 f7
t7 f7
t2 f2
t4 f6
t7 f2
t4 f2
t8 t4
t8 f8
t5 t4 6
t5 f4
t3 f8
t8 f3
t8 f8
t7 f6
t4 f5
t2 f7
t3 f3
t4 f7
t2 f5
t6 f6
t7 f2
t4 f8
t1 f3
t3 f5
t2 f7
t7 f6
t2 f5
t7 f5
t2 f6
t2 f5
t7 f6
t7 f5
t6 t2 3
t6 f6
t3 f3
t4 f7
t1 f2
t2 f8
t3 f2
t1 f3
t4 f8
t2 f7
t1 f2
t2 f8
r f3
t1 f3
r f2
t4 f7
t4 f8
t2 f7
expect won
