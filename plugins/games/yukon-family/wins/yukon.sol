# A win at Yukon.
game: yukon
seed: 1
t2 t7 5
t1 t5
t7 t4 9
t6 t7
t4 t7 3
t5 t4 3
t7 t5 2
t7 f4
t5 t7 4
t3 t5 5
t5 t4 4
t6 t5
t7 t6 6
t7 t6
t6 t5 9
t4 t5 16
t5 t6 20
t5 f1
t6 t1 21
t1 t6 12
t6 t1 2
t2 t6
t4 t2 2
t6 t4 12
t3 t6
t4 t7 13
t6 t4 2
t1 t6 4
t4 t1 3
t4 t1
t7 t1 9
t2 t7
t1 t2 14
t6 t1 5
t5 t6 7
t1 t5
t1 f3
t6 f3
t1 f1
t1 f3
t6 t4 7
t3 t6
t5 t3 2
t7 t5 6
t5 t7 2
t5 f1
t1 f1
t5 f3
t5 f1
t5 t7 2
t5 t7
t5 t2
t4 t7 2
t2 t4 6
t2 f2
t2 f4
t7 f4
t6 f4
t6 f3
t1 t4 3
t4 t1 6
t4 f3
t1 t2
t1 f1
t7 t4 3
t7 f1
t2 t1 2
t2 f3
t7 f3
t2 f1
t7 f1
t2 f3
t7 f3
t7 f2
t7 f2
t4 f2
t4 f4
t2 f1
t1 f2
t4 f2
t1 f4
t4 f4
t1 f2
t4 f2
t1 f4
t4 f4
t1 f2
t4 f2
t4 f1
t2 f2
t4 f2
t2 f1
t2 f2
t1 f4
t7 f4
t1 f3
t3 f3
t3 f1
t1 f4
t4 f4
t1 f3
expect won
