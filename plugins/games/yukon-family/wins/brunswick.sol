# A win at Brunswick.
game: brunswick
seed: 1
t6 t4
deal
deal
t2 t1
t2 f1
deal
deal
t8 t2 3
t3 t6
t4 t3
deal
t1 t4 5
t1 f2
t3 t1 4
t3 f3
t5 t3 3
t7 t1 8
t6 t7
t6 t7 4
t5 f1
deal
t8 t3 8
t4 t5 7
t7 t5 9
t2 t6
t5 t3 7
t1 t5 7
deal
deal
deal
t6 t7 4
t5 t7 12
t2 t5 8
t5 f4
t3 t2 2
t3 f5
t5 t6
t3 t4 8
t4 t1 11
t8 t3 3
t8 f6
t4 f6
t7 t4 10
t1 t8
t1 t8 2
t3 t8 12
t4 t7 15
t2 t4
t7 t3 2
t7 t8 4
t3 t4 3
t8 t3 5
t3 t8 3
t1 t3 10
t5 t1 2
t3 f2
t5 t2 2
t3 f2
t6 t3 5
t8 t6 2
t3 t6 3
t8 t3 8
t2 t1 4
t1 t2 5
t7 t1 2
t8 t4
t6 t8 4
t3 t6 17
t6 t3 6
t1 t6 4
t3 f3
t3 f6
t4 t3 2
t1 t3 5
t8 t1 6
t4 f5
t2 f7
t2 f4
t4 f4
t4 f6
t5 t4 13
t7 t5 6
t3 t7 3
t5 t3 4
t4 t5 5
t4 t5 6
t5 t4 9
t8 f4
t5 f4
t1 t5 8
t6 t1 7
t8 f6
t3 t8 3
t4 t3 12
t2 t4 5
t3 t2 20
t1 t3 5
t2 t1 10
t4 f1
t8 f5
t4 f2
t2 f1
t4 t7 4
t7 t4 12
t7 t5 3
t1 t7 2
t3 t7 12
t5 t3 15
t7 t5 15
t3 t2 9
t3 f2
t3 f6
t7 f2
t2 t7 5
t2 f8
t5 f8
t2 f7
t6 f8
t6 f5
t8 t7 5
t6 t8 8
t5 f7
t7 f8
t7 f1
t2 f3
t5 f3
t5 f5
t8 f3
t8 f1
t6 f1
t1 t6 2
t7 f3
t2 f7
t4 f7
t4 f4
t2 f8
t1 f7
t5 f8
t2 f5
t3 f4
t5 f5
t2 f8
t8 f2
t8 f1
t4 f6
t4 t8 2
t7 f7
t1 f3
t3 f5
t4 f2
t5 f3
t1 f6
t2 f7
t7 f4
t2 f4
t8 f8
t7 f1
t8 f5
t5 f6
t5 f4
t3 t6 3
t5 t3 2
t4 f7
t5 f8
t1 f2
t7 f8
t6 f3
t5 f1
t8 f2
t2 f5
t4 f3
t1 f6
t6 f7
t7 f1
t8 f5
t1 f2
t5 f3
t3 f6
t3 f2
t4 t3 3
t8 f3
t3 f7
t2 f4
t6 f8
t3 f4
t7 f8
t2 f6
t4 f6
t2 f4
t6 f7
t7 f7
t6 f2
t5 f1
t5 f3
t3 f1
t1 f5
t1 f8
t8 f5
expect won
