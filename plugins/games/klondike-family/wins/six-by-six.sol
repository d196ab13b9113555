# A win at Six by Six.
game: six-by-six
seed: 1
t4 t1
t2 t4
t3 t2
t3 t4
t1 t4
t5 t6
t3 t6
t2 t6
t3 t6
t3 t4
t5 t3
t1 t5
t6 t1
t1 t2 2
t1 t4 2
deal
deal
t2 t1 3
t2 f1
t1 t3 4
deal
deal
deal
deal
t1 f1
t1 t6
deal
deal
t1 f4
t4 f4
t4 f4
deal
deal
t1 f3
t1 f4
t1 t4
deal
t1 t3
deal
deal
t1 f3
deal
t1 f2
t4 f2
t4 f1
t4 f4
t5 f4
t5 t3
t5 f1
t4 t3
t4 f4
t5 t6
t6 t5 3
t2 f1
t2 t1
t1 t2 2
t4 t2
t1 t4
t6 t4
t5 t4 3
t3 t5
t3 t2
t3 f4
t4 t3
t2 t3
t5 t3
t1 t5
t2 t4
t2 f4
t2 f4
t1 t2
t1 t5
t1 f1
t4 t1
t4 t5 2
t1 t5
t6 t1
t4 t1
deal
deal
t1 t5
t2 t5
t6 t2
t6 f2
t4 t2
t1 t6
t6 t1 2
t6 f3
t1 t2 3
t1 t6
t4 t1
t4 f3
t5 f3
t4 f4
t6 f4
t1 f4
t6 t1
t6 f2
t3 f2
t3 f3
t3 f1
t4 f3
t5 f2
t2 f3
t5 f2
t2 f3
t3 f2
t3 f2
t5 f1
t2 f3
t3 f2
t5 f1
t3 f2
t5 f1
t2 f1
t1 f1
t2 f2
t5 f3
t3 f3
expect won
