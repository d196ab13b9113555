# A win at Kiev.
game: kiev
seed: 3
deal
t6 t3 2
t5 t3 2
t4 t1 2
t1 t3
deal
deal
t6 t3 2
t2 t6 3
t6 t2
t4 t6
deal
t1 t2 2
t1 t3 3
t3 t1 12
t1 t3 10
t1 t3 3
t7 t3 2
t2 t1 5
t4 t7
t5 t4
t2 t5
t2 t1
t5 t4 3
t1 t5 4
t3 t5 18
t5 t3 23
t7 t5 3
t3 t2
t2 t5 2
t3 t2 23
t3 t4
t2 t4 8
t5 t6 6
t6 t5 10
t6 t2
t1 t2 3
t7 t6
t7 t3
t7 t3
t4 t7 14
t5 t3 10
t1 t5
t1 t3
t4 t1
t3 t4 9
t2 t3 7
t4 t1 10
t2 t7 8
t7 t2 13
t3 t7 5
t6 t7 2
t2 t7
t2 t7 4
t1 t7 5
t5 t2
t3 t1 7
expect won
