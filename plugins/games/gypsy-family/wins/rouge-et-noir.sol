# A win at Rouge et Noir.
game: rouge-et-noir
seed: 1
t1 f1
t2 t8
t1 t8
t4 t6
t5 t6
t5 t2
t5 t7
t2 t5 2
t2 t1
t2 t10
t4 t2
t3 t4
t6 t3 2
deal
t3 t9 4
t3 t9
t1 f2
t9 t8 6
t10 t4
deal
t4 f2
t2 f1
t3 f1
t2 t9
t2 t4 2
t6 t8
t6 f2
t4 t8 4
t7 f2
t4 t1 2
t5 t6
t9 t3 2
t1 t9 3
deal
t6 t9
t7 t6
deal
t1 f3
t1 f3
t7 f1
t5 t7
t5 t2
t8 t5
t10 t8
deal
t1 t5
t6 t1
t6 t8
t7 t6
t1 t5 2
t9 f2
t9 t4
t9 t5 2
t10 t9 2
t10 t3
t5 t3 6
deal
t8 f3
t8 f3
t8 f3
t7 t3
deal
t8 t6 2
t3 t2
t7 t9
t2 t3 2
t2 t8
t5 f4
t6 f4
t6 f4
t2 f4
t8 t2 7
t2 t10 8
t6 t8
t8 t7 8
t7 t9 3
t8 f3
t8 f3
t8 f3
t7 t8 7
t7 t1 2
t7 f2
t1 t7 3
t1 t7
t1 f3
t1 t10
t3 f3
t4 f3
t1 t4
t1 t3
t1 t2
t2 t4 2
t2 t3
t2 f4
t2 f2
t6 f2
t3 t2 5
t2 f2
t2 f2
t2 f2
t2 f2
t3 t2 8
t5 t3
t5 f3
t5 f3
t10 t5 10
t5 f5 13
t4 t10 4
t4 t5 2
t4 t7
t4 f1
t4 f2
t1 f1
t6 f4
t6 f4
t6 f4
t6 f4
t3 t2 2
t6 t3
t3 t2 2
t2 f6 13
t3 t9 3
t3 f4
t3 f4
t5 f4
t5 f4
t8 f1
t8 f1
t8 f1
t8 f1
t8 f1
t8 f1
t8 f1
t6 t4
t9 t10 8
t10 f7 13
t9 t4 6
t7 t2 5
t4 t2 8
t2 f8 13
expect won
