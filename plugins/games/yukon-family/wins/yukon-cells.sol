# A win at Yukon Cells.
game: yukon-cells
seed: 1
t2 t7 5
t3 c1
t3 f1
t5 c2
t5 f2
t7 t5 2
t7 f3
t7 f3
t6 f1
t4 f1
t3 t1 2
t6 t3
t7 t6 6
t7 t5
t6 t3 3
t4 t3 2
t2 t1
t6 t2 6
t6 f1
t1 t6
t1 t4 3
t4 t1 5
t4 t7
t6 t4 2
t4 t3 3
t3 t4 7
c2 t3
t6 c2
t5 t6 6
c1 t5
t3 t5 4
t3 t1
t2 c1
t4 t1 8
t5 t4 6
t7 t5 2
t5 t4 3
t2 t4 3
t1 t2 13
t6 t1 4
t6 f4
t4 f4
c1 f4
t7 c1
t7 f2
t4 f3
t7 f2
c2 f4
t3 f3
t4 f2
t4 f4
t5 f3
t6 t3 2
t6 f1
t2 t5 7
t1 t2 2
t2 t1 5
t2 f1
t1 f4
c1 t7
t2 t7 3
t5 t2 4
t5 f2
t4 f2
t4 f4
t5 f3
t1 f2
t5 f1
t1 f4
t7 f3
t4 f2
t5 f3
t2 f2
t7 f1
t1 f1
t4 f4
t2 f4
t7 f3
t1 f3
t4 f2
t2 f2
t7 f1
t1 f1
t4 f4
t2 f4
t7 f3
t1 f3
t3 f2
t1 f2
t4 f1
t2 f1
t3 f3
t4 f4
expect won
