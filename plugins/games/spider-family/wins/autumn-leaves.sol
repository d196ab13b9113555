# A win at Autumn Leaves.
game: autumn-leaves
seed: 1
t1 t6
t6 t1
deal
t3 t4
t2 t3
t3 t1 2
t3 t4
t6 t4
t2 t3
t3 t2
t2 t3 2
t2 t5
t2 t6
t3 t2 2
t3 t5
t4 t3 4
t4 t1
t6 t4
t2 t5 2
t6 t2
t6 t1
t4 t2
deal
t6 t3
t3 t4 2
t2 t3
t4 t2 3
t4 t1
deal
t4 t2
t4 t5
t6 t4 2
t3 t5
t3 t6
t3 t2 4
t5 t3
t1 t5
t6 t2 2
t1 t6 2
t1 t3 2
t5 t1
t3 t5 3
t1 t3
t5 t1 3
t3 t1
t5 t3
t1 t3
t1 t5 3
t3 t1
t5 t3 3
t1 t3
t1 t5 2
t3 t5
t3 t1 3
t5 t1
t3 t5
t1 t3
t1 t5 3
t3 t5
t1 t3
t1 t6 2
t1 t4
t1 t4
t5 t1
t5 t3 3
t1 t3
t5 t1
t3 t5
t3 t1 3
t5 t1
t5 t3 3
t1 t3
deal
t2 t1
t3 t2
t3 t6
t6 t3 2
t4 t6
t6 t5 3
t5 t6 4
t5 t2
t5 t1 2
t1 t5 3
t5 t1 4
t5 t4
t1 t4 4
t1 t5
deal
t3 t5
t1 t2
t3 t5 2
t5 t1 3
t1 t3 6
t1 t5
t3 t1 6
t5 t3 2
t1 t3 6
t5 t1 2
t5 t6
t3 t5 6
t5 t3 7
t4 t6
t4 t5 4
t5 t4 5
t4 t5 7
t1 t4 2
t2 t1
t5 t4 8
t2 t5
t2 t6
t6 t2 2
t2 t6 5
t6 t2 7
t6 t1 4
t5 t6
t2 t5 13
t1 t2 4
t2 t1 7
t2 t6
t1 t6 8
t6 t2 12
expect won
