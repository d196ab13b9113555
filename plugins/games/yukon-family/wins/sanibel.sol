# A win at Sanibel.
game: sanibel
seed: 1
t6 t3 7
t9 t6 6
t9 f1
t2 t10 7
t1 t2 7
t1 t2
t7 t2
t7 f2
t7 t4 3
deal
deal
w f3
t7 t4 2
t10 t7 14
t10 t2
t4 t10 12
t3 t4 14
t7 t4 15
deal
deal
t7 t6
t8 t7 6
t8 f4
t8 f5
t6 t8 8
t6 t7
t4 t6 19
t8 t1 9
t1 t3 5
t9 t1
t4 t8 5
t2 t6 8
t1 t2 6
t6 t1 7
t5 t1 5
t6 t1 13
t10 t6 3
t10 f1
t10 t6 4
t7 t3 4
t7 f6
t8 f6
t2 t8 9
t2 t5
t5 t2 3
t1 t2 5
t3 t9 7
t9 t3 8
t1 t9 10
t3 t1 6
t4 t9 3
t4 f6
t3 t4 5
t9 t3 9
t6 t10 3
t2 t3 2
t8 t2 2
t2 t10 3
t4 t5 3
t10 t1 4
t5 f2
t8 f4
t8 f1
t9 f1
t6 t8 5
t5 t6 3
t5 f7
t3 f3
t9 f5
t6 t5 8
t9 f2
t10 t9 7
t3 t10 5
t1 t3 11
t1 f3
t9 t1 3
t10 t6 3
t8 t10 8
t7 t6
t9 t7
t2 t9
t5 t2 6
t10 f2
t10 f1
t10 f8
t6 f8
t10 f7
t2 f5
t6 f7
t10 f8
t2 f6
w t8
w f7
t7 f8
t7 f2
t7 f1
t9 t7 2
t9 f4
t6 f3
t9 f5
t5 f6
t6 f7
t10 f4
t2 f8
t9 f4
t6 f8
t10 f3
t2 t5 6
t1 t7 7
t9 f3
t3 t9 17
t8 t3 4
t5 f2
t6 f2
t1 t6 3
t1 f5
t1 f6
t2 f5
t10 f7
t2 f6
t7 t1
t7 f4
t3 f1
t5 f8
t7 f3
t8 f4
t10 f5
t3 f2
t5 f4
t8 f1
t8 f7
t7 f6
t8 f3
t9 f8
t10 f7
t3 f1
t5 f8
t4 t2 4
t4 t1
t4 f5
t7 f3
t9 f6
t10 f5
t6 t4 2
t6 f7
t2 f6
t5 f7
t9 t6 10
t9 f2
t6 t1 5
t6 f4
t1 f3
t3 f2
t6 f1
t7 f4
t9 f5
t3 f3
t7 f5
t1 t3 3
t1 f8
w f2
t1 f6
t2 f1
t3 f7
t5 f8
t5 f6
t6 f4
t1 f3
t2 f2
t3 f1
t4 f4
t6 f8
t7 f7
t4 f1
t5 f8
t9 f6
t9 f5
t2 f3
t3 f2
t6 f7
t7 f5
t9 f4
expect won
