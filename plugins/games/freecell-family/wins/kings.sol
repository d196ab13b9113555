# A win at Kings.
game: kings
seed: 1
t3 c1
t6 c2
t6 c3
t6 c4
t6 c5
t6 c6
t6 c7
t6 c8
t3 t2
t2 t3 2
c3 t2
t4 c3
t4 t8
t4 f1
t4 f2
t4 f3
t7 f2
t4 t1
t4 t1
t4 f2
t3 t4 3
c8 f2
t7 c8
t7 f4
t3 t7
t3 t2
t7 t1 2
t7 f2
c5 t2
t6 c5
t5 t1
c2 t5
t3 c2
t8 f2
t2 t7 4
c4 t3
t8 c4
c1 t6
t8 c1
t8 f5
t8 t5
t3 t5 2
t1 t5 6
t8 t3 2
t2 t8
t8 t1 2
t8 t1
c4 t1
f2 t1
f2 t2
c5 t2
t6 c5
t8 t2
t3 t8 2
t3 c4
t3 f6
c8 t3
t6 c8
t6 t3
t7 f6
t5 f6
c1 f6
t7 t1 3
t7 c1
t2 t7 4
t2 t3
t5 t3 4
t2 t5 2
c6 t2
t4 t2 3
f2 c6
t1 t2 6
c5 t4
t3 c5
t3 f6
c2 f2
c3 f6
t7 t3 3
t7 c3
t7 f6
t7 c2
c8 t7
t1 t7 3
c3 t1
t3 c3
t3 c8
t3 f2
c1 f2
c3 t6
t8 c3
t8 c1
t3 t8 6
c4 t3
t8 t3 6
c1 t8
t4 c1
c2 t8
t4 c2
t4 t8
t4 t7
t4 c4
t4 t8
t4 f7
t1 t8 2
f2 t4
t4 t7 2
f2 t3
t6 t3 2
c4 t6
t1 c4
c7 t1
t8 t1 6
t4 c7
c6 t4
t4 t7 2
t6 c6
c7 t7
t6 c7
t6 f8
t6 f1
c2 t4
t6 c2
c1 t4
c7 t4
t7 f1
t6 t7
t6 c1
t6 c7
t6 t4
c7 t1
t6 c7
t6 f5
c5 t1
t6 c5
t6 f3
t6 t8
t6 f8
t6 t4
c1 t4
t6 f1
c4 t4
t6 c1
t6 f6
t6 f7
t2 f5
t6 f3
t6 f4
t3 f4
t3 f3
t7 f7
c8 f5
t1 f7
c7 f5
t7 f4
t3 f2
t6 f4
t6 f1
t7 f3
c2 f1
t5 f3
t7 f2
t7 f1
t2 c2
t2 f7
t2 f4
t2 f3
t3 f5
t3 f2
t5 f4
t2 f2
t7 f4
c1 f5
t3 f5
t1 t5 3
t1 f1
t1 f2
c5 f6
t5 t3 4
t5 f4
t6 f2
c6 f5
c3 f5
t7 c1
t7 f4
t8 c3
t8 c4
t8 f3
t2 f1
t8 f8
c2 f8
t3 f8
t3 f7
t4 f8
t3 f8
t4 f7
t3 f7
c1 f7
t1 f7
t1 f2
t4 f8
t3 f8
t2 f6
t2 f5
t4 f3
t3 f1
t4 f8
c3 f6
t3 f8
t2 f6
t5 f3
t4 f1
t5 f4
t4 f2
t6 f3
t1 f1
t3 f3
t2 f1
t7 f7
c4 f5
t5 f7
t4 f5
t6 f7
t7 f8
t5 f6
t7 f3
t8 f4
t1 f2
t3 f4
t8 f8
expect won
