# A win at Griffon.
game: griffon
seed: 1
t7 f1
deal
deal
deal
deal
t2 f1
t4 t7 3
t7 t6
t7 t1 3
t1 t5 5
t2 t7 2
t6 t2 2
t6 t2 2
t5 t2 6
t1 t4 2
t5 t1 7
t1 t5 3
t2 t1
t4 t1 6
t7 t5 9
deal
deal
t5 f2
t2 f1
t1 t4 7
t2 t6 11
t3 t1 3
t6 t1 7
deal
deal
t4 t2 8
t1 t5 2
t1 t6 8
t6 t2 10
t5 t6 5
t4 f3
deal
deal
t2 t4 3
deal
t3 t7 4
t2 t7
t4 f4
t4 t1 5
t3 f1
t6 t3 2
t6 t7 2
t6 t7 3
t6 f1
t1 t7
t7 t4 10
t5 t6 10
t3 t5 5
t4 t3 3
t2 t3 8
t5 t2 3
t5 f5
t6 t5 9
t5 t6
t3 t6 3
t7 t2 4
t7 f2
t1 t7 3
t1 t2 2
t1 t2 3
t2 t1 10
t5 t2 10
t6 t5 13
t2 t6 13
t1 f2
t2 t4 4
t4 t6 3
t5 f6
t5 f3
t6 t5 5
t4 t3 9
t4 f4
t3 t4 14
t1 t6 7
t3 t2 5
t6 t3 22
t3 t6 12
t5 t3 19
t3 t5 27
t2 t3 8
t6 t2 10
t4 t6 7
t4 f7
t2 t6 3
t2 t5 10
t6 t2 13
t2 t6 11
t5 t1 18
t1 t6 25
t2 f1
t3 t1 4
t6 t3 26
t2 t6 2
t3 t2 27
t2 t1 28
t1 t2 33
t2 t1 9
t4 f6
t4 f3
t5 t4 7
t4 t3 10
t2 t4 18
t4 t5 6
t7 t2 7
t1 t7 5
t1 f8
t3 t7 14
t7 t3 6
t1 f5
t4 f6
t7 f5
t7 f6
t4 f2
t2 f2
t5 t4 3
t2 f8
t4 t6 13
t3 f2
t4 f2
t6 t4 14
t4 t3 5
t4 t3 5
t1 f4
t5 f1
t6 f1
t4 f4
t1 f3
t1 f4
t4 t6 4
t3 t4 7
t3 f5
t6 f5
t3 f6
t3 f5
t1 t3
t6 t1 8
t2 t7 2
t2 f3
t1 f4
t3 f3
t3 f4
t1 f5
t5 f5
t5 f7
t7 f7
t5 f8
t7 f8
t5 f7
t7 f7
t5 f8
t7 f6
t5 f7
t7 f7
t4 f6
t1 f4
t7 f6
t3 f2
t1 f2
t6 f5
t3 f1
t3 f2
t3 f6
t1 f6
t1 f2
t6 f1
t6 t2 2
t2 t6 10
t6 t2 3
t6 f8
t6 f3
t5 f8
t5 f7
t6 f8
t7 f7
t5 f8
t5 f5
t7 f8
t4 f3
t6 f3
t4 f4
t6 f4
t4 f7
t4 f6
t5 f8
t3 f3
t6 f3
t3 f1
t5 t3 2
t5 f4
t2 f5
t7 f7
t7 f1
t5 f5
t7 f5
t7 f7
t7 f1
t2 f4
t2 f7
t3 f2
t1 f6
t5 f6
t1 f2
t3 f4
t6 f8
t4 f3
t6 f3
t4 f8
expect won
