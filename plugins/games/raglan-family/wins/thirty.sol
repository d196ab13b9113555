# A win at Thirty.
game: thirty
seed: 1
t6 f1
r2 f1
t1 f2
t2 t1
t6 t3
t6 t2
t4 t6
t3 t4 2
t3 f3
t1 f3
t1 t2
t1 t6
t3 t6
t3 f2
t3 f1
r1 t3
t4 t3 2
t1 t3
t1 t2
t4 t1
t4 f1
t4 t1
t2 t6 2
t2 t3
t2 f1
t6 t3 2
t6 t4
t2 t5
t2 t1
t4 t1 2
t6 t2
t6 f1
t5 f1
t5 t4
t5 f2
t5 f3
t5 t2
t5 f4
t3 f4
t1 f2
t3 f4
t3 f3
t3 f3
t2 f4
t2 f4
t1 f2
t2 f2
t1 f3
t1 f2
t4 f2
t1 f1
t3 f4
t6 f3
t3 f4
t6 f4
t3 f3
expect won
