# A win at Abacus.
game: abacus
seed: 1
t3 t7 2
deal
deal
deal
t1 t5 2
t1 f2
t3 t2 2
t2 t3 5
t4 t7 3
t6 t2
t7 t6 2
t5 t2 10
t7 t5 9
t7 f1
t6 t1 3
t6 t4 2
t3 t5 4
t2 t3 5
t3 t5 7
t4 t3 4
t5 t3 15
t1 t5
t5 t6 4
t2 t5 7
t3 t2 8
t2 t3 3
t4 t2
t3 t2 13
t2 t3 5
t6 t2 5
t4 f4
t6 t4 2
t2 t4 3
t5 t2 2
t5 t2
t2 t5 15
t3 t2
t3 f3
t3 f3
t6 f1
t3 f3
t1 f4
t3 f3
t3 f3
t2 f1
t2 f1
t2 f1
t2 f1
t1 f4
t1 f4
t6 f4
t5 t1 2
t3 f3
t7 f4
t7 f4
t5 f2
t4 t7 4
t5 f2
t5 f2
t5 f2
t5 f2
t5 f2
t5 t6 12
t6 t4 3
t4 t3
t4 f3
t6 f4
t6 f4
t6 f4
t4 f3
t4 f3
t6 f4
t6 f4
t2 f1
t2 f1
t7 f1
t7 f1
t7 f1
t7 f1
t6 f2
t6 f2
t1 f3
t1 f3
t5 f3
t6 f2
t6 f2
t3 f2
expect won
