# A win at Yukonic Plague.
game: yukonic-plague
seed: 1
t2 f1
t5 f2
t2 f1
t2 t5
t3 t6 3
t6 t1 2
t4 t1 2
t4 t1 2
t4 t7
r t4
t7 t4 3
t6 t7 7
t7 t4 6
t7 t5 2
t4 t6 5
t3 t4
t4 t1 4
t7 t6 2
t4 t2 3
t6 t4 8
t3 t6
t4 t3 5
t4 f3
t6 t2 2
t5 t6 6
t1 t5 7
t2 t1 6
t5 t2 5
t3 t5
r t3
r f3
r t5
t7 t5
t7 t1
r t7
r t3
t5 t3 6
r f2
r t5
r f4
r f3
t3 f4
r f1
t1 f4
t1 f1
t3 f2
t3 f3
t5 f4
t5 f1
t6 f2
t1 f3
t3 f2
t6 f4
t1 f2
t3 f4
t6 f1
t6 f4
r t7
t6 t7
t3 t6 6
r t3
t1 t3 5
t1 f3
t1 f1
t3 f3
t5 f1
t6 f2
t3 f2
t6 f4
t3 f4
t7 f3
t2 f3
t6 f2
t2 f2
t7 f1
t3 f1
t6 f3
t3 f3
t7 f4
t2 f4
t6 f2
t2 f2
t7 f1
t3 f1
t4 f4
t2 f4
t6 f3
t3 f3
t4 f1
t6 f2
expect won
