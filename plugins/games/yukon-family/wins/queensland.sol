# A win at Queensland.
game: queensland
seed: 1
t5 t6 4
t4 t5 4
t7 t4 3
t6 t5 5
t5 t2 7
t5 t2
t2 t5 13
t5 t2 2
t5 f1
t3 t2 3
t4 t3 2
t7 t4
t2 t6 6
t7 t2
t7 f2
t4 f2
t4 f2
t4 f2
t1 t5 3
t4 t1
t3 t4 4
t3 t5
t6 t3
t5 t6 13
t7 t5
t7 t4
t7 t3
t3 t1 3
t5 t3 4
t5 f1
t6 t5 21
t5 t6 20
t7 t5
t6 t7 21
t6 t5
t6 f3
t1 f3
t1 f3
t1 f3
t1 f3
t1 f3
t1 f3
t6 f1
t5 t1 4
t5 f3
t2 f3
t1 f3
t1 f3
t1 f3
t1 f3
t7 t1 5
t7 f4
t7 f4
t7 f4
t7 t2 2
t7 f4
t6 f4
t4 f4
t4 f4
t3 f4
t3 f4
t3 f4
t3 f4
t2 f4
t2 f4
t7 t1 8
t7 f1
t7 f1
t1 t2
t1 f2
t1 f2
t1 f1
t1 f1
t1 f1
t1 f1
t1 f1
t1 f1
t1 f1
t1 f1
t4 t1 2
t4 f2
t4 f2
t1 f2
t1 f2
t1 f2
t1 f2
t2 f2
expect won
