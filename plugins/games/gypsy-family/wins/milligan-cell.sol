# A win at Milligan Cell.
game: milligan-cell
seed: 1
deal
t7 f1
t8 t5
t6 t5
t2 t4
t1 t2
t3 t1
t4 t3 2
t2 t4 2
t5 t2 3
t6 t8
t7 t8
deal
deal
t4 f2
deal
t5 f3
t6 f4
t7 f5
t3 t4
t3 t7
t4 t5 2
t1 c2
t1 t8
t2 t4
t2 t8 2
t7 t6 2
t8 t6 4
t8 t1
t8 c1
t1 t2 2
t3 c3
t5 t2 3
t5 c4
c2 t5
deal
t6 t5
t2 c2
t6 t5 7
t7 t1
deal
t8 f1
t5 t7
t1 f4
t1 t7 2
t3 t6 2
t4 t3
t6 t8 3
t8 f2
t7 t6 4
c3 f2
t4 c3
t8 f1
t4 f4
t4 f2
t1 f2
t4 f2
t5 t1 3
deal
t2 f3
t8 f2
t2 f3
deal
t3 f5
t4 f6
t6 f3
t6 t5
t6 f3
t2 f3
c4 t8
t3 c4
t5 t8 2
deal
t5 f6
t2 f4
t7 f1
t2 t6 3
deal
t7 f7
t6 t2 5
t5 f4
t4 f4
t7 t8
t4 t1
t7 f1
t2 t3 2
t2 f4
t3 t2 3
t7 t1
t1 t7 3
t1 t2
t5 t7 6
t6 f1
t7 t6 2
t7 f3
t7 f4
t6 t7 4
deal
t1 f7
t4 f6
t7 f7
t5 f3
t6 t2
t6 f3
t2 t6 2
deal
t6 f8
t4 t5
t4 f8
t7 f6
t5 t6 2
t1 t5
t1 f8
c4 t6
t2 c4
t2 f8
t7 f8
t2 t3 6
t4 t6 2
t3 f6
t3 f8
t2 f4
t2 f3
t3 t2 4
t6 f1
t6 f2
t5 f4
t3 f4
t3 f4
c4 f4
t1 c4
t1 f5
t1 f7
t5 f3
t3 f3
t3 f1
t8 t3 2
t8 f1
c1 t4
t8 c1
t7 t4 7
t7 f3
t3 t5 5
c2 t3
t8 t3
t8 c2
t8 f1
c4 f1
t8 c4
t8 f1
t8 f5
t1 f5
t1 f6
t2 f6
t8 f7
t4 f7
t4 f8
t8 f5
t4 f6
t5 f5
t2 f5
t6 f6
t8 f7
c2 f5
t5 f7
c1 f5
t2 f7
t8 f8
t4 f2
t4 f7
t4 f5
t5 f8
t2 f2
t5 f6
t2 f6
t2 f5
t6 f8
c4 f2
t4 f6
t5 f8
t3 f2
t3 f1
t6 f7
t5 f7
t2 f7
t5 f5
t6 f8
c3 f2
t4 f8
t6 f6
expect won
