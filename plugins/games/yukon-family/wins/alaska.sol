# A win at Alaska.
game: alaska
seed: 1
t2 t1 5
t6 t3 5
t6 t4
t3 t6 10
t6 t2 2
t6 t2 5
t4 t3 5
t5 t4 5
t2 t6 2
t4 t1
t4 f1
t3 t6 4
t7 t3
t6 t7 10
t7 t6 12
t4 t7 2
t2 t1 6
t4 t2 2
t6 t4 13
t6 t7
t4 t3 8
t6 t3
t1 t6
t1 t6
t1 t6 7
t6 f2
t3 t6 3
t1 f3
t7 t1 5
t4 t7 6
t4 t2
t7 t4 3
t6 t2 5
t1 t7 4
t3 t4
t5 t4
t7 t5 8
t7 t3
t3 t7 9
t1 t3
t1 f3
t3 f3
t3 f3
t6 t7 3
t7 t6 13
t7 f1
t7 f1
t6 t7 8
t5 t3
t5 t3
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f3
t1 f3
t1 f3
t5 f3
t2 t6
t2 t6
t2 t6
t2 f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
t7 t2
t6 f2
t6 f2
t6 f2
t7 t2
t7 t2
t7 t2
t7 t2
t7 f1
t2 f1
t7 f3
t7 f3
t7 f3
t3 f3
t3 f3
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t4 t1
t4 t1
t4 t1
t4 t1
t4 t1
t4 f4
t1 f4
t1 f4
t1 f4
t1 f4
t1 f4
expect won
