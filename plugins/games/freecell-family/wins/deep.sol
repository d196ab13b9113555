# A win at Deep.
game: deep
seed: 1
t6 f1
t6 t2
t3 t2
t4 t2
t4 c1
t4 t8
t3 c2
t3 c3
t5 t3
c3 t5
t7 c3
t7 c4
t7 f2
t6 c5
t6 t2
t5 t2 2
t6 t5
t6 t1
c1 t5
c4 t6
t7 c1
t7 c4
t6 t7 2
t6 c6
t6 f3
t8 t6 3
c4 t8
t8 t3 2
t4 c4
t4 f4
t4 t7
t4 t1
c2 t4
t8 c2
t8 c7
t8 t1
t8 f4
t7 t8 3
t7 c8
t5 f4
c1 f4
t7 c1
c3 t7
t7 t6 2
t7 f5
t7 c3
t7 t4
t7 f6
t5 t7 2
t5 f6
t1 t4 4
t1 f2
c4 t1
t7 t2 3
t2 t7 10
t3 t2 4
t3 f5
t3 c4
t3 t7 2
t6 t5 6
t5 t6 5
c1 t5
c8 f4
t7 f1
t7 f6
t6 f6
c5 f6
t3 c1
t3 t5
t3 f1
t3 c5
c6 t3
t6 t3 5
t6 c6
c1 t6
t8 t6 4
c5 t8
t8 t4 2
t8 c1
t4 t8 8
t4 c5
t4 c8
t4 f7
t6 f7
t4 f1
t3 t4 5
t3 t1 2
t4 t3 6
t6 t4 5
t2 t6 5
c1 t2
t4 t6 6
t1 t4 4
t1 c1
t1 f7
t2 t1 2
t2 t3
t5 t4 3
c1 f7
t2 c1
t2 t6
t2 f5
c2 t2
t1 t2 3
t1 f3
t1 f4
t7 f5
t1 c2
t1 f5
c4 t1
t5 c4
t5 f1
c1 f5
t4 f5
t8 f7
t5 t4
t5 c1
t5 f8
t6 f8
t6 f2
t3 f2
t5 f5
t3 t5 6
t2 t3 5
t2 f3
t2 f8
t2 f3
t6 f8
t5 f8
t6 f2
t6 f1
t7 f3
t5 f2
t7 f8
t5 f8
t8 f3
t6 f2
c8 f3
c3 f2
t2 c3
t2 f4
t1 t2 2
t1 f7
t1 f6
t4 f1
t5 f3
t7 f6
t4 f4
t7 f8
t5 f5
t8 f7
t3 f2
t6 f1
t7 f3
t8 f6
t2 f4
t6 f6
t8 f8
t2 f5
t6 f8
t8 t1 4
t8 c8
t8 f7
c1 f5
c3 f1
c4 f4
t1 f2
t1 f8
t4 f7
t3 f1
t4 f3
t5 f6
c6 f4
c8 f5
t3 f6
t6 f2
t6 f8
t7 f7
c7 f4
t4 f1
t4 f6
t5 f7
t3 f1
t3 f4
t6 f6
t7 f3
c2 f2
t1 f3
t4 f5
t5 f2
t5 f8
t7 f7
c5 f1
t1 f7
t7 f3
expect won
