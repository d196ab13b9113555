# A win at Odessa.
game: odessa
seed: 13
t2 t1
t5 f1
t1 t5 4
t3 t2
t5 t3 2
t2 t3 4
t4 t2 3
t1 t4
t1 t4
t1 t7
t3 t2 7
t3 t7 2
t6 t3 3
t7 t6
t7 f2
t7 f2
t7 f2
t5 f2
t4 t5 4
t7 t4 2
t4 t7 3
t4 f1
t5 t4 3
t5 t1 5
t7 t5 4
t3 t7 2
t2 t3 3
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t1 f1
t1 f1
t1 f1
t1 f3
t5 f3
t2 t5
t7 t2
t4 t7 4
t2 t4 3
t2 t1
t3 t2 2
t5 t3 5
t5 t6
t5 t6
t7 t2 6
t6 t7 5
t6 f2
t5 f2
t6 t4
t6 f1
t1 f1
t1 f1
t3 t4 8
t7 t3 4
t7 f2
t7 f2
t3 f2
t3 f2
t3 f2
t3 f2
t3 f2
t3 t1
t3 f3
t2 f3
t2 f3
t2 f3
t2 f3
t2 f3
t2 f3
t2 f3
t2 f3
t2 f3
t1 f3
t2 f4
t4 f4
t4 f4
t4 f4
t4 f4
t4 f4
t4 f4
t4 f4
t4 f4
t4 f4
t4 f4
t4 f4
t4 f4
expect won
