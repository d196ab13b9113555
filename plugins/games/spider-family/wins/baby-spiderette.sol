# A win at Baby Spiderette.
game: baby-spiderette
seed: 1
t2 t1
t7 t2
t7 t6
t1 t2 2
t5 t1
t5 t3
t5 t2
t2 t6 5
t3 t2 2
t3 t7
t6 t7 4
t3 t5
t5 t3 2
t7 t5 3
t5 t6 4
t6 t5 6
t7 t6 3
deal
t3 t4
t6 t4
t6 t1 4
t4 t1 3
deal
t3 t1
t7 t3
deal
t4 t7
t7 t3 2
t7 t3
t4 t7
t2 t4
t4 t1 2
t4 t7
deal
t6 t4
t6 t7 2
t6 t3
t6 t5
t2 t4
t2 t5
t5 t4 3
t5 t6
t5 t1
t5 t4
t5 t7 3
t4 t5 4
t4 t6 3
t5 t4 3
t3 t5 2
t4 t6 4
t6 t4 9
t2 t6
t6 t5 2
t7 t6 8
t7 t4
t3 t4 3
t7 t3
t5 t7 7
t1 t5 2
t1 t3 2
t1 t7
t5 t7 2
t1 t5 2
t3 t1 4
t1 t5 11
t4 t1 11
t2 t3 2
t3 t6 5
t1 t2 9
t7 t1 9
t6 t7 9
t7 t4 11
t1 t3 7
t5 t1 7
t3 t5 7
t1 t3 12
t6 t1 3
t2 t1 9
t3 t6 12
expect won
