# A win at Queenie.
game: queenie
seed: 1
t5 t4 2
deal
t7 f1
t5 f2
t4 t1 5
t6 t4 3
t6 t7 2
t1 t6 6
deal
deal
t4 f1
t2 f3
t7 f1
t4 t2 2
t7 t4 5
t6 t4 6
deal
t1 f2
t4 t6
t4 t6
t1 f2
t2 t1 2
t4 t1 8
t2 t3 2
t2 f2
t5 t6
t3 t4 8
t7 t4 3
t4 t5 13
t5 t7 10
t7 t3 11
t3 t7
t1 t7 9
t4 t1 2
t3 t4 5
t7 t3 5
t5 t7 5
t3 t5 6
t7 t4 4
t2 t5
t5 t2 9
t4 t5 5
t4 f1
t7 f1
t2 t7 8
t7 t2 2
t3 t7
t4 t5 4
t6 t4 6
t6 f2
t7 t6 2
t7 t6 11
t1 t7 4
t3 t1
t6 f4
t6 f3
t3 f4
t6 f4
t3 f3
t3 f4
t6 f3
t6 f4
t5 f3
t6 f2
t2 f4
t5 f1
t1 f3
t1 f4
t2 f3
t6 f1
t5 f2
t6 f2
t5 f1
t6 f1
t5 f2
t6 f2
t4 f3
t2 f4
t2 f3
t7 f1
t4 f4
t5 f4
t4 f3
t7 f3
t4 f1
t6 f4
t5 f2
t7 f1
t6 f2
t7 f2
t6 f1
t5 f4
t4 f3
t5 f3
t4 f4
expect won
