# A win at Repair.
game: repair
seed: 1
c2 f1
t7 c2
t7 f2
t9 t4
t10 t4
c4 t6
t4 t8 3
t4 t6
t9 f2
t5 f2
t4 f2
t5 f2
t5 t10
t5 t9
t4 t5
t2 t4
t7 t9
t7 t4
t7 t10
t7 t6
t7 f3
t2 t10
t9 t6 3
t6 t7 5
t2 c4
t5 t2 2
t5 t1
t9 t1
t3 t9
t5 t3
f2 t3
c3 t5
t4 t3 3
c4 t4
t1 t4 2
t2 t4 3
t7 t2 6
t9 t10 2
t3 t10 6
t9 c3
t9 f4
t10 f3
t9 c4
c3 t9
t9 t5 2
t9 c3
t10 t9 11
t8 t10 2
c1 t8
t7 t8
t7 c1
t1 t7 2
c4 t1
t1 t8 2
t1 c4
t1 f1
t5 t1 4
t5 f5
t4 t5 6
t1 t5 5
t2 f5
t9 f5
t2 f1
t2 f5
t3 f1
c4 f1
t1 c4
t1 t7
c2 t7
t3 f5
c3 f1
t1 t3 2
t8 t1 6
t4 c2
t8 c3
t8 t10
t8 f6
t8 f4
t8 f2
t8 f7
t5 f7
t8 f8
t4 f7
t8 f7
t8 t10
t5 t6 4
t5 f1
t3 t5 3
t3 t9
t3 t4
t3 t4
t10 t3 5
t6 t8 6
t10 t6
t10 f8
t8 f8
t10 f3
t10 f2
t10 t7
t10 f8
t2 t7 4
t8 t10 5
t4 t8 3
c3 t4
t2 c3
t2 t4
t2 t8 2
c1 t2
t6 t2 2
c4 t8
t2 t1 4
t4 t2 3
t4 t2
t6 t4
t6 c1
t6 f6
t9 f6
t5 f8
t10 f6
t6 c4
t6 f2
t6 f4
t1 f3
t1 f6
t9 f4
t5 f5
t7 f3
t9 f7
t7 f7
t9 f8
t5 f8
t10 f4
c1 f3
t1 f4
t7 f3
t10 f6
t1 f5
t2 f1
t3 f8
t9 f6
t5 f5
t7 f6
t10 f4
t1 f3
t1 f5
t9 f4
t9 f6
t6 c1
t6 f7
t5 f3
t5 f5
t7 f1
t8 f2
t8 f4
t8 f6
t10 f7
t1 f3
t2 f2
t2 f4
t3 f7
c4 f2
t5 f3
t7 f7
t8 f4
t10 f8
c1 f3
t1 f2
t2 f5
t3 f1
t3 f7
t9 f8
t7 f1
t7 f2
t8 f7
t9 f6
t4 f5
t5 f6
t9 f4
t5 f3
t7 f4
t3 t2 2
t3 f8
c3 f5
t1 f1
t1 f2
t2 f8
c2 f1
t2 f7
t8 f8
t9 f6
expect won
