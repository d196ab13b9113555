# A win at Hawaiian.
game: hawaiian
seed: 27
t9 t1 3
t5 f1
t10 t7 2
t10 f2
t9 f3
t3 t9 4
t1 t3 6
t7 t3 5
t8 t3 3
t8 f4
r t8
t4 t7 3
t9 t7
t2 t8
t2 f4
t7 t2 3
t6 t1 4
t3 t6 2
t5 t3 3
t3 t10 5
t1 t3 5
t5 f3
t3 t1 10
t3 t5 3
t1 t8 8
t8 t1 2
t9 t8
t9 f5
t8 t1 10
r t8
r t2
r t6
r t1
t2 t6 5
t5 t6
t10 t5 6
r t10
r t2
r f1
r f6
t7 t10 3
r t7
r f7
r t5
r t3
r f1
r t9
r f4
t4 f4
r f3
t3 t9 2
t4 f3
t5 t4 2
t5 f7
r t5
r f7
r f2
r f5
r t2
t10 t3 5
t3 t10 2
t3 f1
t3 f3
t1 t3 3
t6 t4 6
t1 f1
t1 t8 7
t2 t7 4
r t2
t4 t2 4
t8 t4 3
t3 t8 6
r t3
r f5
t2 f5
t3 f5
r t3
r f2
r t9
t2 t4
t2 f3
t5 t9 2
t5 f1
t5 f3
t7 t6 5
t6 t7 7
t2 t6
t2 f3
r t2
r t7
t9 t3 4
t7 t6 2
t7 f1
t5 f1
t4 f4
t3 t5 5
r t3
r f7
r t3
r t6
r f5
r f3
r t10
r t1
r t4
t4 t7 3
t8 t9 5
t9 t1 9
r t9
r t6
r f5
t2 t6
r t2
r t4
r f6
t4 t2 6
r t4
t7 t4 8
r t7
r f3
r f1
r f3
t1 t7 10
t5 t9 2
t5 f4
t9 t5 3
r t9
r t3
r f8
t6 f8
t7 f8
t7 f2
t7 f7
t6 f6
t6 f8
t5 f6
t6 f6
t7 f6
t6 f7
t5 f8
t4 f2
t5 f2
t4 f8
t4 f4
t8 f4
t6 f6
t4 f5
t7 f7
t7 f6
t5 f8
t6 f7
t2 f2
t6 f4
t1 t6
t8 f7
t4 f6
t2 f8
t7 f5
t7 f4
t10 f4
t5 f2
t2 f2
t5 f8
t5 f6
t3 t9 3
t2 f5
t7 f5
t9 f7
t9 f6
t4 f8
t1 f1
t8 f2
t2 f1
t4 f2
t1 f7
t9 f3
t10 f5
t8 f8
t7 f4
t9 f4
t6 f3
t8 f1
t10 f1
r f6
t4 f7
t7 f7
t1 f2
t4 f2
t1 f5
t2 f8
t2 f6
t8 f8
expect won
