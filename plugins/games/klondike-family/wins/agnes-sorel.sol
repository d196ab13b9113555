# A win at Agnes Sorel.
game: agnes-sorel
options: open=yes
seed: 86
t7 f2
t7 t4
t1 t3
deal
t6 f1
t4 t5
t6 t2
t7 t6
t7 t5
t7 t3
deal
t5 f2
t3 t2
t3 t7 2
t4 t3
t4 t5
deal
t4 f2
t2 f2
t5 f1
t2 f2
t2 f2
t1 t6
t6 t4 2
deal
t1 t6
t4 t6 3
t4 f2
t4 f1
t3 t4
t3 f1
t3 f1
t3 f1
t7 f2
t7 t1 3
t3 t7
t5 t3 4
t5 t6
t6 t3 2
t2 t5
t2 t3 2
t5 t2 2
t5 f1
t2 f1
t6 t5 4
t6 f1
t6 t4
t2 t4
t2 f1
t1 t2 4
t2 t3 3
t2 f3
t4 t7 2
t4 f1
t7 t4 3
t7 f1
t7 t5
t5 t7 6
t6 t5
t6 f2
t4 f2
t4 f2
t4 f2
t4 f2
t3 t5
t6 t1
t3 t6 4
t2 f3
t3 f3
t3 f3
t7 t3
t7 f3
t7 f3
t7 f3
t3 t7 4
t3 f3
t3 f3
t7 t1 6
t1 t5 7
t7 f3
t1 f3
t6 f3
t6 f3
t6 f4
t6 f4
t6 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
t5 f4
expect won
