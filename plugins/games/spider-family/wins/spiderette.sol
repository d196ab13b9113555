# A win at Spiderette.
game: spiderette
seed: 1
t2 t1
t1 t7 2
t6 t1
t6 t1
t2 t1
t6 t2
t2 t6
t5 t2
t5 t3
t5 t6
t5 t7
t7 t5 3
t5 t1 4
t3 t5 2
t7 t3
t3 t7 2
t3 t1
t2 t3
t4 t2
deal
t6 t3
t3 t4 2
t2 t6
t7 t2
t4 t7 3
t1 t3
t4 t3
t1 t7
deal
t4 t1
t4 t5
t4 t6
t7 t4 2
t7 t6 3
t4 t6 2
t5 t3
t7 t4 2
t7 t3
t4 t7 2
t3 t4
t3 t1
t7 t1 3
t3 t7
t3 t7
t1 t7 3
t1 t3
t7 t3 3
t7 t5
t3 t5 3
t4 t3
t5 t4 3
t5 t1
t4 t3 2
t4 t1
t6 t4 2
t3 t1 2
t6 t1 3
t4 t1 2
t6 t4
t6 t3
t4 t3
t6 t4
t6 t2
t1 t2 2
t1 t3 3
t2 t3 2
t4 t2
t6 t4
t6 t1
t4 t1
t6 t4
t6 t1
t2 t1
t3 t2 2
t7 t4
t7 t6
t7 t3
t4 t6
t5 t4
t7 t3
t7 t4
t5 t7
t3 t1
t5 t2 2
t2 t5 4
t3 t2
t1 t2
deal
t4 t7
t3 t5 4
t7 t5 2
t7 t5
t4 t7 3
t3 t4
t3 t7 2
t6 t3
deal
t4 t2
t1 t3 5
t1 t2
t3 t1 6
t5 t1
t6 t4
t3 t6 3
t2 t6 3
t2 t5
t4 t3
t2 t4
t2 t6 3
t4 t6
t2 t4
t5 t2
t2 t6 2
t4 t5
t1 t2 10
t1 t4 2
t3 t1
t4 t3 2
t1 t4 2
t1 t7 4
t2 t3 10
t5 t2 3
t5 t1 5
t5 t7 4
t6 t1 3
t2 t6 3
t1 t2 9
t6 t1 9
t2 t6 9
t1 t2 10
t3 t1 10
t2 t3 10
t1 t4 11
expect won
