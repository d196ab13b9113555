# A win at Rushdike.
game: rushdike
seed: 2
t2 t4
t5 t2
t4 t6 2
deal
t5 f1
deal
t5 t6 2
t7 t5
t1 f2
t3 f2
t1 f2
deal
t3 t4
t1 t3
t5 t1 3
t5 t1
t4 t5 5
t6 t4 5
t6 t4 3
t6 f2
t6 t3
t7 t3
t6 t7
t2 t4 3
t2 f1
t2 f1
deal
t3 t2 6
t7 t2 3
t3 f3
t6 t3
t4 t2 10
t1 f3
t7 t1
t7 f4
t7 t1
t2 t1 8
t5 t2 3
t1 t7 12
t2 t1 9
t5 t1
t6 f4
t1 t6 3
t4 t1 2
t4 f2
t7 t4 7
t7 f1
t3 f3
t3 f3
t2 f4
t7 f1
t7 f1
t7 f1
t7 f1
t7 f1
t5 f2
t5 f2
t4 f1
t6 f1
t1 f3
t1 f3
t1 f3
t6 f1
t6 f1
t1 f3
t2 f4
t1 f3
t1 f3
t1 f3
t2 f4
t7 f3
t4 f3
t2 f4
t2 f4
t2 f4
t4 f4
t4 f4
t4 f4
t1 f2
t4 f4
t1 f2
t4 f4
t1 f2
t1 f2
t1 f2
t7 f2
expect won
