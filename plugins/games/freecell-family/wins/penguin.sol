# A win at Penguin.
game: penguin
seed: 1
t2 c1
t2 c2
t2 c3
t3 f2
t3 c5
t1 c7
t1 c6
t6 t1 2
t6 t3
t6 f3
t3 t1 2
c6 t1
t3 c6
t5 t3
t6 c4
c1 t3
c2 c1
t6 c2
t1 t6 6
c1 t1
t5 c1
t1 t5 2
t2 t1
t3 t2 3
t4 t3
t5 t2 3
t4 t5
c7 t4
t1 t2 2
t1 c7
t1 f4
c3 t1
t4 t1 2
t5 c3
t4 t6
c2 t1
t4 t1
t5 c2
c6 t6
t4 c6
t4 f1
t7 f1
t2 f1
t2 f1
t7 t1
t2 t7 7
t7 t4 8
t2 f3
t2 f2
t7 t1 2
t6 f3
t6 f3
t6 f3
t5 t7
t4 f1
t6 f3
t6 f3
t6 f3
t5 t7
t5 f4
c3 f4
t6 f3
t6 f3
t6 f3
c4 f3
t7 c3
t3 f2
t3 f2
c1 t3
t1 f2
t1 f2
t4 f1
t7 t3 2
t4 f1
c2 f4
t7 f4
c5 f4
t4 f1
t4 f1
t4 f1
t4 f1
t4 f1
t1 f2
t1 f2
c3 f4
t3 f4
t3 f4
t3 f4
t3 f4
c6 f4
c7 f4
t1 f2
t1 f2
t1 f2
t1 f2
expect won
