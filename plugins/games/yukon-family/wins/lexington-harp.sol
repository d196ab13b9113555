# A win at Lexington Harp.
game: lexington-harp
seed: 1
t6 t4
t6 f1
t5 t4
t2 t8
deal
t3 t6 2
deal
t3 t2 2
t2 t3 3
t2 f2
t5 f2
t3 t5
deal
t7 t2 4
t8 f1
deal
t8 f3
t5 f1
t4 t8
t4 f3
t2 t3 6
t6 t2
deal
t5 t4 5
t4 t1 11
t7 t4 3
t7 t3
t8 t3 6
t5 t7
t3 t5 9
t6 t7 3
t1 f1
t4 t1 4
t4 f1
t8 f1
t6 f4
t1 t6 5
t7 t1
t7 f4
t3 t2 3
t6 t3 2
t5 t4 6
t1 t4 14
t1 f5
t7 t1 3
deal
t8 t5 2
t2 t6
t2 t7 5
t4 t2 20
t7 t4 5
t2 t5 13
t2 f1
t5 t2 20
t2 t5 22
t5 t2 4
deal
t7 t2 3
t8 f3
deal
t8 t5 2
t8 f4
t7 t2 2
t2 t7 7
t6 t7 4
deal
t4 t5 4
t2 f6
t3 t7 5
t1 t2
t1 t6
t7 t4 3
t5 t2 3
t4 t1 6
t1 t4 7
t4 f3
t4 f2
t3 f5
t5 t8 4
t4 f7
t5 f7
t8 t5 4
t3 f7
t3 f4
t3 f3
t2 t3 9
t3 t2
t5 t2 14
t8 t5
t8 t4
t2 t5 12
t7 t2
t8 f1
t6 t8 7
t6 t2
t4 f8
t4 f6
t3 t6 4
t7 t8 10
t2 f6
t1 f8
t4 f8
t1 f5
t7 f6
t2 f8
t7 f8
t4 f5
t5 t7 7
t6 t8 3
t3 t8 4
t1 f2
t4 f2
t5 f2
t8 f7
t1 f4
t8 f5
t4 f4
t4 f2
t2 t4 7
t6 t2 2
t8 t2 11
t7 t8 2
t4 t7 4
t7 t4 8
t7 f7
t7 f5
t4 t7 9
t7 f6
t7 f7
t6 f7
t2 t6 8
t4 f6
t1 f3
t8 t1 5
t6 f8
t6 f6
t6 f2
t5 t6 9
t4 f3
t4 f6
t6 t4 7
t8 f8
t4 f4
t7 f5
t8 f4
t4 f7
t6 f5
t3 f3
t7 f8
t4 f4
t8 f2
t8 f4
t5 f5
t2 f7
t3 f1
t7 f6
t1 f3
t6 f8
t6 f5
t7 f2
t4 f3
t5 f8
t3 f7
t1 f1
t3 f1
t6 t3 3
t1 t6 2
t2 f6
t6 f3
t8 f8
t5 f4
t7 f5
t4 f6
t2 f2
t3 f7
t1 f2
t4 f7
t8 t1 2
t2 f1
t8 f1
t2 f2
t3 f4
t3 f7
t4 f4
t6 f6
t5 f3
t6 f3
t7 f8
t7 f6
t1 f5
t5 f5
t1 f8
expect won
