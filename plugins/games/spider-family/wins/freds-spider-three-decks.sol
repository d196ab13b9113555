# A win at Fred's Spider Three Decks.
game: freds-spider-three-decks
seed: 1
t6 f1
t12 f2
t7 t2
t6 t2
t9 t6
t10 t2
t10 t9
t10 t4
t3 t9
t13 t11
t13 t3
t12 t11
t12 t4
t12 t3
t7 t12
t7 t4
t13 t7
t10 t13
t10 f3
t7 f3
t7 t10
t7 f4
t8 f4
t5 t7
t5 f3
t7 t10
t5 t7
t5 f5
t5 t3
t6 t5 2
t6 t1
t12 t3 2
t13 t12
t13 t7
t5 t7 2
t11 t5
t13 t6
t11 t13
t5 t13
t11 t5
t11 t13
t12 t13
t11 t12
t11 f3
t3 t6 2
t1 t13
deal
t5 f3
t3 f3
t10 t11
t4 t5
t8 f1
t6 t5
t1 t5
t1 t5
t8 t2
t8 f4
t4 t8
t7 t4
t2 t3 2
deal
t6 f2
t13 t12
t10 t13
t8 t12
t10 t2
t10 f1
t4 t10
t13 f1
t4 t7 2
t4 f3
t1 t11
deal
t7 f6
t11 f7
t4 f4
t2 t6
t3 t6
t12 f1
t2 f7
t11 f6
t1 t9
t9 t10 2
t5 t1
t2 t8
t11 f7
t9 t1
t2 t3
t2 t12
t6 t4 3
t11 t10 2
t13 t10
t4 t11 4
t3 t12
t11 t3 5
t1 t11
t4 t1
t3 t11 6
t7 t10 2
t7 t5 4
f4 t10
t6 t10 2
t6 f7
t13 f7
t13 f3
t10 t6 3
t10 t5 2
deal
t3 f8
t8 f3
t3 f8
t3 f8
t4 f8
t5 t4
t5 f8
t5 f7
t10 f1
t10 f1
t6 f1
t11 f3
t2 t9
t3 t11
t1 t11
t6 t3 3
deal
t9 f9
t3 f5
t11 f10
t3 f10
t2 f8
t6 f6
t7 f1
t10 f1
t2 f1
t12 t13
t2 t12
t3 f10
t3 f4
t1 t12
t5 f1
t4 f4
t2 t6
deal
t6 f11
t1 f11
t9 f9
t2 f7
t11 t4
t8 t4
t1 t13
t11 f2
t11 f6
t12 f6
t10 f2
t10 f7
t10 f7
t10 f7
t10 f7
t9 f7
t13 t9 2
t11 f2
t3 t8
t4 t11
t5 t8
t5 t10 5
t7 t5 2
t7 f3
t4 t7 4
t1 f3
t4 f11
t13 t4 2
t13 f5
t8 t4
t7 t13 3
t8 t7
t6 t13 2
t12 t6 3
t5 t6 4
t5 t2
t10 t5 5
t13 t6 3
t13 f8
t13 f8
t13 f8
t12 t13
t8 t12
t8 t6
t8 f10
t11 f10
t11 f2
t8 t5 2
t11 f2
t7 f2
t13 t8
t2 t10
t5 t7 4
t5 f2
deal
t3 f12
t12 f9
t11 f8
t2 f7
t10 f11
t8 f4
t7 f4
t6 f4
t12 f4
t9 t8
t12 f4
t3 t4
t10 f4
t3 f6
t6 t3 4
t6 f6
t6 f6
t6 f6
t6 f6
t9 f6
t10 f6
t10 f1
t2 t10 2
t2 f5
t12 t2 3
t12 f11
t12 f12
t3 f12
t3 f12
t3 f12
t3 t12 2
t3 f11
t3 t2
t12 f12
t12 f12
t5 t12 4
t5 f6
t4 f5
t1 t5
t4 f5
t4 f11
t3 f12
t1 t3
t1 f3
t12 t3 4
t1 t12
t1 f9
t7 f9
t7 f9
t7 f5
t13 t4
t7 f5
t13 f2
t6 f2
t8 f11
t8 f11
t9 t1
t8 f11
t13 f11
t9 t8
t9 f8
t1 f11
t9 t5
t9 t1 2
t9 f11
t9 f10
t4 f10
t4 f10
t9 f9
t4 f10
t7 f12
t11 f9
t2 f10
t3 f5
t4 f12
t11 f9
t2 f10
t3 f5
t5 f12
t11 f9
t2 f4
t3 f5
t5 f8
t10 f12
t11 f9
t1 f2
t3 f5
t6 f9
t1 f2
t3 f5
t6 f9
t10 f8
t12 f12
t13 f10
t2 f4
t8 f10
expect won
