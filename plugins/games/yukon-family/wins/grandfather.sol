# A win at Grandfather.
game: grandfather
seed: 2
t2 t5 5
t6 t2 4
t5 t2 8
t2 t5 4
t7 t2 2
t7 t2 3
t1 t7
deal
t5 t4 5
t3 t2 2
t6 t7
t6 t7 3
t1 t4
t7 t1 5
t4 t5 10
t2 t4
t3 t2
t5 f1
t6 f2
t7 t6 3
t5 f1
t6 t5 2
t3 t6
t3 f3
t3 t5
t5 t3 9
t4 t5 2
t3 t4 5
t2 t4 5
t3 t2 5
t3 f4
t4 f4
t4 f4
t4 t3 2
t3 f4
t4 t3 5
t3 f4
t3 f4
t3 f4
deal
t4 t5 3
t5 t1 2
t4 t5
t3 t1
t2 t1 2
t2 f4
t3 f4
t7 f1
t4 f4
t7 t4 2
t7 f3
t6 t7 2
t2 t6
t4 t7
t5 t7 4
t5 t7
t3 t7
t4 f3
t4 f3
t3 f1
t3 t4
t2 t3
t1 t3
t1 t2 3
t2 f3
t2 f3
t3 t6 3
t3 f4
t5 t3
t6 t5 5
t6 t3
t6 f2
t6 t1
t5 t6 6
t2 f3
t5 t3
t2 f3
t4 t3 2
t4 t1
t5 t1
t4 f4
t5 f4
t7 t6 8
t6 t7 5
t6 f1
t6 f1
t3 f3
t3 f3
t6 f1
t6 f1
t6 f1
t3 f3
t6 f1
t3 f3
t3 f3
t6 f1
t6 f1
t6 f1
t1 t7 5
t7 f2
t7 f2
t7 f2
t7 f2
t7 f2
t7 f2
t7 f2
t7 f2
t7 f2
t7 f2
t7 f2
expect won
