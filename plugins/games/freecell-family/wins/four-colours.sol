# A win at Four Colours.
game: four-colours
seed: 1
t3 t1
t1 t5 2
t1 t5
t3 t1
t1 t6 2
t1 f1
t2 c2
t2 t4
t3 t2
t3 c3
t3 t7
t3 f2
t2 f2
t1 t7
t6 f2
t7 t1 2
t3 t7
t6 c1
t3 t6
t3 f2
t3 t5
t3 f2
t5 t3 4
t1 t5 3
t1 t3
t1 t6
c3 t1
t3 t6 6
t5 t3 3
t1 t5 2
t1 f1
t1 f1
c1 f1
t3 f1
t7 t1
t6 f1
t3 f2
t6 f2
t3 f1
t3 f2
t6 f1
t1 t5 2
t1 f1
t6 f2
t2 t1
t2 t3
t2 t7
t2 f3
t4 f3
t1 f3
t6 f1
t5 f2
t6 f2
t5 f1
t5 f2
t6 f1
t6 f2
t5 f1
t4 t2
t4 c4
t4 t7
t4 t1
t4 f4
t4 f4
t2 f4
t2 f3
t3 t4
t4 t3 2
t2 t5
t2 t7
c4 t2
t5 t2
t2 t5 3
t4 t2
t4 c4
t4 t3
t4 t6
t4 f4
t2 f4
c4 f4
t4 f4
t6 f4
t2 t4
t2 t6
t2 f3
t4 f3
c2 f3
t5 f3
t5 f4
t6 f3
t5 f3
t1 f4
t3 f4
t7 f3
t3 f3
t7 f4
t3 f4
t7 f3
expect won
