# A win at Phantom Blockade.
game: phantom-blockade
seed: 1
t2 f1
t2 f2
t11 f3
t12 f4
t13 f5
t5 t4
t1 t4
t5 t12
t7 t5
t8 t7
t8 t5
t9 t2
t10 t3
t13 t12
t2 t8 2
t11 t2
t3 t6 2
t1 t3
t3 t13 2
t12 t1 3
t4 t12 3
t6 t4 3
t4 t13 4
t1 t12 4
t12 t3 8
deal
t10 f4
t7 t10
t12 f1
t3 t12
t7 t9 2
t9 t7 3
t9 t10
t13 t10
t8 t1
t7 f4
t7 t13 3
t5 t7
deal
t6 f3
t3 t10
t13 f1
t4 f2
t3 f3
t1 t10
t2 f3
t2 t10
t4 f2
t9 t10
t11 t9
t11 t3
t13 f1
t11 f1
t1 f3
deal
t2 f5
t3 f6
t12 f6
t9 f4
t8 t9
t7 t2
t1 f3
t3 t2 9
t2 f5
t5 f5
t1 t12
t2 t1 10
deal
t9 f7
t11 f7
t1 f2
t13 t3
t13 t4
t8 f2
t7 f4
t6 f4
t9 t5 3
deal
t11 f8
t1 f6
t4 f7
t8 t3
t8 f8
t1 f7
t1 f5
t12 f6
t13 f3
t4 t3 2
t1 f2
t2 t3
t10 t2
t10 t2
t10 t7
t10 t4 5
t10 t11 4
t5 t10
t13 f7
t13 f5
t13 f4
t1 f5
t5 t3 4
t9 t5
t7 t9 2
t5 t9 2
t6 t5
t6 t2
t7 t9
t8 t2 3
t12 t8
t3 t8 9
t6 t3
t6 f8
t8 f8
t4 f8
t2 f1
t8 f6
t4 f6
t2 f2
t8 f8
t4 f1
t8 f6
t4 f2
t11 f6
t12 f7
t6 f7
t1 f4
t8 f3
t10 f7
t12 f8
t2 f1
t2 f2
t8 f4
t9 f6
t13 f5
t4 f3
t11 f5
t2 f3
t13 f7
t13 f5
t4 f2
t4 f8
t1 f1
t1 f6
t3 f3
t5 f4
t10 f8
t8 f1
t9 f8
t1 f1
t5 f8
t9 f2
t11 f7
t2 f4
t2 f1
t8 f7
t3 f4
t5 f7
t8 f8
t11 f5
t9 f3
t9 f4
t13 f6
t1 f2
t1 f1
t7 f8
t11 f6
t8 f2
t12 f6
t13 f5
t3 f3
t5 f5
t13 f7
expect won
