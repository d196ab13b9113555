# A win at Triple Line.
game: triple-line
seed: 4
t1 f1
t6 f2
t7 t2
t1 t7
t3 t5
t1 t7
t10 t5
t7 t8 3
t7 t5
t5 t7 4
t12 t5
t12 t1
t11 t12
t11 f1
deal
deal
w t9
t11 t9
t8 t10 4
deal
w t8
t9 t8 3
t9 t1
t2 t9 2
t11 t1
t11 t2
t9 t12 3
t11 t1
t9 t2
t9 t4
t4 t9 2
t4 t1
t4 t9
deal
w t7
t8 t7 5
t3 t8
t2 t3 3
t2 t9
t8 t1 2
t8 t1
t8 f3
t3 t8 4
t8 f3
t3 f3
t8 t2 4
t8 f3
t8 f4
t12 t3 5
t12 t9
t12 t2
t1 f3
t12 f3
t11 t12
t4 t11
t4 f3
t12 t8 2
t12 f5
t2 f5
t3 t12 6
t5 t3 2
t8 t5 3
t9 f3
t12 t5 3
t12 f3
deal
deal
deal
w f6
t3 f6
t8 f6
t3 f1
t10 t4 4
t12 t6 3
t8 t12
t3 f6
t3 f3
deal
deal
w t11
t7 t3 6
t7 t12 3
deal
w t9
t2 t9 5
deal
t9 t2 6
w t10
deal
deal
w t7
deal
deal
deal
deal
w f2
deal
w f7
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f3
deal
deal
deal
deal
deal
deal
t2 f2
t3 t2
t3 f1
t3 f6
t1 f6
t10 t1 2
t2 t10 7
t10 t11 8
t11 t2 4
t11 f6
t10 f6
t6 t10 3
t12 f6
t3 t12 4
t1 t8 3
t2 t11 5
t10 f6
t2 t6
t2 t10
t2 f1
t2 f2
t12 f1
t2 f1
t2 f4
t3 t12
t5 t2 7
t5 f7
t5 t10
t3 t8
t5 f8
t4 f8
t5 f4
t3 f2
t11 f8
t2 f2
t5 f2
t4 f5
t1 f2
t3 f5
t11 t3 4
t3 f4
t8 f8
t11 f1
t3 f8
t1 f1
t9 f2
t9 f1
t9 f6
t9 f3
t1 f2
t8 f4
t12 f4
t7 f2
t6 f2
t9 f2
t6 t9
t6 f7
t4 f7
t5 f7
t4 f5
t4 f8
t8 f7
t8 f4
t3 f5
t3 f7
t8 f7
t3 f4
t10 f4
t12 f8
t11 f7
t10 f7
t2 f5
t10 f1
t2 f8
t12 f5
t2 f5
t11 f4
t1 f4
t1 f6
t1 f3
t7 f4
t7 f6
t12 f8
t12 f5
t2 f8
t11 f8
t12 f7
t10 f7
t2 f5
t12 f1
t2 f8
t2 f4
t12 f8
t11 f5
t9 f1
t11 f7
t10 f5
expect won
