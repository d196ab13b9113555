# A win at Moosehide.
game: moosehide
seed: 1
t2 t7 5
t4 t2 4
t3 t4
t3 f1
t3 t4 3
t3 t4
t7 t3 8
t5 t4
t5 f2
t4 t1 4
t3 t5 2
t3 f3
t6 f1
t3 f3
t6 t4
t7 t6 2
t7 t5
t2 f1
t6 t4 4
t5 t6 4
t5 f4
t4 f4
t3 t1 2
t2 t6 2
t6 t2 4
t4 f3
t1 t6 5
t6 t5 6
t3 t4 2
t3 f3
t4 t3 8
t4 t5
t4 t6
t5 t3 4
t4 t5
t6 t4 3
t6 f1
t6 t4
t5 t4 2
t3 t5 5
t3 f4
t6 f4
t5 t6 8
t1 t4 2
t6 t1 9
t6 f1
t5 t6
t4 f1
t7 t4
t3 t6 5
t2 t3
t1 t5 2
t1 f1
t5 t1 3
t5 f3
t2 t5 3
t2 f1
t4 t2 3
t4 f1
t7 f1
t7 f2
t7 f2
t6 f2
t5 f2
t1 f4
t5 f4
t2 f2
t1 f3
t5 f2
t2 f3
t1 f4
t5 f3
t2 f4
t1 f2
t1 f4
t2 f2
t6 f3
t1 f3
t4 f4
t6 f2
t1 f1
t4 f2
t6 f4
t7 f3
t1 f2
t3 f4
t4 f3
t6 f1
t1 f3
t3 f2
t4 f1
t6 f4
expect won
