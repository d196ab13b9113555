# A win at Brisbane.
game: brisbane
seed: 1
t6 t2 4
t7 t3 4
t5 t2 4
t5 t1
t4 t1 4
t5 t1
t2 t7
t2 f1
t2 t5
t2 f2
t2 f2
t7 t2 2
t7 f3
t3 t7 9
t3 t5
t7 t5 8
t5 t3 3
t5 t3 3
t6 t5
t2 t6 10
t7 t2 2
t7 t2
t1 t6 4
t6 f1
t7 t6
t6 t7 15
t6 f4
t7 f4
t3 f3
t7 f2
t3 f4
t6 f1
t3 t1 3
t3 f3
t3 f4
t4 f3
t5 t3 6
t7 t3 9
t3 t7
t1 t5 10
t7 t1 2
t7 f3
t5 t1 8
t4 f4
t6 t2
t3 t6 7
t3 f2
t5 f4
t5 f4
t5 f4
t6 t5 4
t6 f1
t2 f2
t3 f1
t2 f2
t1 f3
t3 f1
t2 f3
t1 f2
t5 f1
t2 f2
t4 f3
t5 f1
t1 f3
t2 f1
t5 f4
t7 f2
t1 f2
t3 f3
t5 f1
t7 f4
t1 f2
t3 f1
t7 f4
t1 t2 2
t1 f3
t1 f2
t2 f1
t3 f3
t6 f4
t1 f3
t2 f1
t3 f4
t6 f2
expect won
