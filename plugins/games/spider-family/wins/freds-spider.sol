# A win at Fred's Spider.
game: freds-spider
seed: 1
t8 t1
t8 f1
t8 f2
t9 f1
t9 f3
t8 t1
t6 t5
t6 t8
t10 t1
t7 t10
t7 f4
t7 t9
deal
t8 f3
t2 t9
t1 f2
t1 f3
t4 f3
t3 t5
t6 t3
t10 t6
t10 f3
t10 t8
t3 t1 2
t7 t3
t7 t3
t9 t3 2
deal
t7 f4
t8 f5
t6 f3
t5 f2
t1 t7
t1 f5
t1 f5
t1 t8 2
t3 t1
t4 t3
t1 t3 2
t1 t2
t5 t2
t10 t3
t5 t10
t9 t1
t9 f3
t9 f3
t6 t9
t6 f4
t3 f4
t9 t8 2
t9 t2
t4 t9
t4 f1
t6 t9
t6 t10
t7 t2
t7 t6
t4 t7
t1 t4
t4 t9 2
t2 t4 3
t10 t2
t5 t1
t6 t2
t10 t6
t10 t9
t10 f2
t4 f2
t4 t9 3
t5 t4
t5 f2
t5 f4
t5 f6
t2 f4
t2 t10 2
t2 f3
t3 t10 2
t3 f2
t1 t4
t3 t4 2
t3 f3
t9 t6 2
t9 f2
t9 f2
t4 t9 2
deal
t7 f6
t10 t7
t9 f5
t4 f1
t8 t4
deal
t7 f7
t9 f7
t3 t9
t5 f1
t4 f1
t2 f2
t6 f5
t6 t10
t5 t1
t10 t5
t9 t5 5
deal
deal
t2 f8
t2 f6
t5 f7
t4 f4
t3 f6
t3 f4
t10 t9
t7 t1
t1 t7 2
t1 t8
t4 t10
t6 t4
f5 t6
t3 t6
t9 t3
t4 t9 3
t4 f3
t2 t4 2
t2 t7
t2 f4
t9 t4 4
t9 f3
t10 t9
t5 t10 6
t5 f3
t8 t5 2
t8 f4
t8 f8
t8 f8
t6 f8
t6 f5
t8 f7
t8 f7
t8 f7
t8 f1
t4 f1
t4 t5 3
t6 t8 2
t5 f1
t5 f1
t5 f1
t5 f1
t5 f1
t10 t5 7
t10 f6
t10 f5
t5 f5
t6 f5
t1 t6 2
t1 f5
t1 f2
t1 f8
t1 f6
t8 f8
t8 f8
t8 f8
t10 f7
t10 f7
t2 f5
t2 f6
t5 f6
t5 f6
t5 f6
t7 f7
t7 f7
t10 f8
t3 f8
t3 f5
t5 f6
t4 f5
t5 f6
t7 f7
t3 f7
t3 f4
t6 f4
t3 f7
t3 f8
t4 f5
t5 f6
t6 f4
t7 f2
t9 f8
t7 f2
t9 f8
expect won
