# A win at Surprise.
game: surprise
seed: 1
t4 f1
t2 t3
t7 t2
t9 t7
t7 t4 2
t7 t1
t8 t7
t4 t3 3
t7 t4 2
t3 t5 5
t7 t6
t3 t7
t5 t3 4
t1 t3 2
deal
t10 t9
t11 t5
t2 f2
t3 f3
t1 f4
t8 t1
t11 t4
deal
t7 t1
t9 t3
t2 f2
t1 t2 2
t6 t5
t4 f1
t4 t5 2
t11 f3
t6 t11
deal
t7 f1
t10 f5
t5 t8
t5 t4 4
t9 f4
t5 t6 2
t11 t5
t4 t5 5
deal
t4 f1
t4 t11 3
t8 f5
t1 t8
t5 t7 8
t4 t11
t11 t4 6
deal
t7 f6
t9 f6
t9 t8
t9 t11 2
t9 t7
t6 t9
t6 t10
t6 t4
t7 t4 2
t11 t1 3
t10 t11 2
t9 t3 2
t1 t9 4
t1 t2
t7 t1 8
t4 t10
t10 t1 2
t8 t10 2
t10 t11 3
t10 t3
t7 f5
t10 t9
t7 t10
deal
t3 t7
t8 t7
t2 t10 3
t2 t9
t11 f7
t9 t7 2
t5 t9
t1 t3
t3 t10 5
t2 f7
deal
t3 r
t6 r
t6 t9 2
t3 f1
t1 f5
t2 r
t5 t6
t4 f2
t3 t4 2
t8 t6
t8 f5
t9 f5
t4 t9 5
t6 t4 4
t6 f6
t1 f7
t10 t2
t10 f7
t10 t8
t10 f1
t8 t10 2
t8 t6
t8 f3
t8 f2
r t6
t5 r
t5 t7
t4 f3
t4 f2
t3 f3
t4 f3
t6 f3
t7 f3
t9 t3 4
t9 f2
t4 f2
t9 f1
t9 f2
t11 f2
t4 f1
t9 f1
t6 t9 2
r t6
t5 t6
t5 f8
r f2
t8 t4
t6 t8 3
t6 r
t3 f8
t2 f8
t3 f4
t3 f6
t2 f4
t2 f6
t1 f8
t10 f8
t1 f7
t2 f7
t3 f4
t10 f4
t2 f5
t1 f6
t6 f6
t1 f7
t4 f7
t1 f5
t7 f5
t7 f1
t7 f2
t10 t7 5
r t10
t3 f8
t7 f8
t9 f8
t9 f7
t3 f4
t7 f4
t7 f8
t7 f7
t3 f6
t4 f6
t9 f6
t1 f3
t7 f6
t4 f3
t3 f4
t1 f5
t11 f4
t8 f3
t10 f3
t9 f4
t5 f3
t8 f2
t10 f2
t3 f8
t9 f6
t4 f5
t11 f8
t11 f4
t9 f4
t1 f1
t3 f7
r f5
t11 f5
t1 f8
t4 f1
t4 f8
t1 f1
t7 f7
t7 f6
t8 f7
expect won
