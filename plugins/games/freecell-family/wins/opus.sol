# A win at Opus.
game: opus
seed: 1
t3 f2
t2 t5
t1 c1
t1 c2
t6 t1 2
t6 c3
t6 f3
t3 c4
c3 t3
c2 t3
t4 c2
t4 c3
c1 t4
t2 c1
t4 t2 2
t4 t3
t6 c5
t6 t2
t1 t6 3
c1 t1
t4 t2
t4 c1
t4 f1
t7 f1
t2 t4 5
t2 f1
t3 t6 4
t7 t4
t2 t7
t2 f3
t2 f2
c2 f2
t3 f3
t6 f3
t6 f3
t6 f3
t6 f3
t6 f3
t6 f3
t6 f3
t6 f3
c5 f3
t7 t2 2
t3 t2
t3 f2
t7 f2
t7 f2
t4 f2
t4 f2
t4 f2
t4 f2
t4 f2
t4 f2
t5 t2 2
t5 t3
t1 t5 2
t1 f1
t5 f1
t5 f1
t5 f1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t7 t3
t5 t7
t5 t3
t5 t3
t1 t5 2
t5 t1
t5 f4
t5 f4
c3 f4
t7 f4
t7 f4
c4 f4
t3 f4
t3 f4
t3 f4
t3 f4
t3 f4
c1 f4
t1 f4
expect won
