# A win at Diamond Mine.
game: diamond-mine
seed: 2
t6 t7
t5 t6
t6 t7 2
t13 t3
t2 t7
t2 t3
t10 f1
t2 t13
t2 t1
t10 t11
t10 t1
t8 t7
t8 t10
t8 f1
t4 f1
t5 f1
t7 t5
t5 t2 2
t13 t5
t10 t13 2
t5 t3 2
t7 t10 5
t7 t1
t7 t10
t13 t10 3
t10 t5 5
t2 t10 2
t1 t5 4
t1 t2
t1 f1
t1 t7
t7 t1 2
t12 f1
t11 t12
t4 f1
t8 f1
t6 f1
t13 f1
t9 f1
t4 t9
t4 t3
t5 t9 9
t9 t13 11
t9 t2
t9 t11
t13 t2 4
t3 t8 6
t12 t3 2
t12 f1
t11 t12 2
t13 t11 8
t6 f1
t3 t5 3
t3 t1
t3 t11
t8 t1 6
t12 t11 3
t11 t13 13
t5 t11 3
t11 t1 4
t2 t11 6
t11 t10 7
expect won
