# A win at Easthaven.
game: easthaven
seed: 5
t3 f4
t6 t1
t6 f4
t6 t5
t2 t7
t2 t4
t1 t4 2
t1 t6
t3 t1
t1 t4 2
t4 t1 6
deal
t6 t4 2
t5 t6
t5 t7 2
deal
t7 t3
t3 t7 2
deal
t7 f3
t4 f2
t1 t4
t5 t6
t5 t6
deal
t7 f4
t1 t2
deal
t1 f1
t1 t3
t1 t5 7
t2 t6
t7 t1 5
t7 f1
t7 t2
t7 t3
t7 t5
t1 t3 5
t5 t7 9
t5 t4
t6 t1 2
t6 t5 3
t6 f2
t6 f3
t5 f2
t5 f4
t2 f3
t2 f2
t2 f4
t5 f2
t5 f4
t2 f4
t3 t2 8
t3 f1
t2 f1
t7 f1
t4 t6 4
t4 t1 3
t4 f2
t4 t6
t3 t6 2
t3 f3
t2 f3
t7 f3
t7 f2
t2 f1
t6 f1
t6 f4
t2 f3
t7 f3
t2 f2
t6 f2
t2 f4
t1 f1
t7 f1
t7 f4
t2 f1
t2 f4
t1 f3
t6 f3
t6 f1
t6 f4
t2 f1
t6 f1
t2 f4
t1 f2
t7 f2
t1 f3
t1 f2
t7 f3
t7 f2
t2 f3
expect won
