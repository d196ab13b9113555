# A win at Mississippi.
game: mississippi
seed: 1
t7 f1
deal
t7 t3 2
t2 t4 2
deal
t7 t5 2
t4 f2
t3 f3
t2 f4
t3 t1
t6 t3
t3 t7 3
deal
t7 t4 5
t4 t7 10
deal
t4 t2 2
t7 t1 2
t2 t6
t6 t4 2
t5 t4 5
t3 t5 2
deal
deal
t4 t6 10
t6 t3 13
t5 f5
t7 t5 12
t3 f2
t6 t5
t6 f2
deal
t5 t6 19
t6 t4 13
t3 t4 16
t7 f5
t4 t7 17
t2 t6 2
t2 f4
t7 t4 2
t7 f2
t7 f2
t2 f6
t4 t3 5
t6 t4 4
t1 t6 2
t2 f1
t6 t2 5
t7 t6 7
t1 t2 8
t2 t5 5
deal
t3 t6 7
t4 t3 10
t5 t2 5
t4 t2 3
t2 t4 6
t4 t6 5
deal
t5 t1 3
t5 t6
t6 t2 9
t3 f7
t1 f3
t7 t3
t5 t7
t6 t5 15
t3 t6 3
t7 t4 6
t4 t7 7
t4 f6
t4 t7 2
t5 t4 6
deal
t7 t6 6
t4 f3
deal
t4 f8
t4 f8
t6 t5 3
t6 f3
t5 t6 4
t6 t5
t6 t5 5
t2 t5 10
t1 t2 2
t1 f5
t1 t5 3
t5 t1 17
t5 t6 3
t3 t5 2
t1 t5 4
t3 f1
t7 f3
t7 f2
t1 t7
t2 t1
t2 f6
t2 f1
t6 f3
t6 f2
t7 f2
t2 t3 3
t2 f5
t3 f5
t5 t2 2
t3 f7
t4 f7
t3 f4
t3 f7
t3 f1
t4 f4
t3 f5
t1 t5 5
t5 t3 12
t1 t5 9
t6 t1 7
t1 t6 3
t6 t1 4
t6 t3
t2 t3 6
t3 t6 11
t4 t3 3
t2 t4 6
t6 t2 12
t6 f3
t7 t6 5
t1 f3
t4 t1 2
t5 f3
t4 t6 5
t3 t4 9
t3 f4
t7 f4
t5 t7 4
t5 f8
t5 f6
t4 f6
t4 f1
t4 f5
t2 f8
t5 f8
t2 f7
t3 f7
t2 f8
t3 f4
t2 f7
t3 f7
t2 f4
t5 f6
t1 f1
t5 f8
t6 t7 6
t1 f5
t1 f2
t3 f4
t6 f2
t7 f2
t4 f1
t4 f7
t2 f5
t2 f4
t1 f3
t2 t1 5
t1 t2 3
t3 f7
t2 f3
t1 f1
t4 f1
t4 f7
t3 f1
t1 t3 4
t4 f1
t3 f5
t6 f5
t1 f5
t4 f5
t7 t4 2
t1 f1
t7 f6
t7 f8
t2 f2
t5 f6
t7 f6
t5 f8
t7 f8
t5 f6
t7 f6
t5 f4
t3 f8
t5 f6
t5 f2
t2 f6
t7 f8
t3 f3
t7 f3
t4 f7
t4 f8
t6 f4
t6 f7
t3 f4
expect won
