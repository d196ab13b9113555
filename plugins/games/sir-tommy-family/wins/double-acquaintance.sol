# A win at Double Acquaintance.
game: double-acquaintance
seed: 1
deal
deal
deal
deal
deal
t6 f1
t6 f1
t4 f2
t5 f2
deal
t1 f1
t3 f3
t3 f1
t3 f1
t7 f4
t5 f5
deal
t6 f6
t3 f1
t3 f1
t1 f1
t4 f3
t1 f1
t4 f1
t3 f2
t2 f2
t1 f2
t1 f4
t8 f3
t1 f4
t8 f3
t8 f2
t2 f2
t6 f2
t7 f2
t8 f2
t2 f4
t5 f3
t2 f3
t7 f3
t6 f3
t1 f4
t2 f4
t8 f5
t2 f6
deal
t5 f1
t5 f1
t6 f2
t5 f4
t8 f4
t7 f7
t7 f2
t4 f5
t3 f6
t8 f5
t4 f5
t8 f3
t6 f3
t7 f3
t7 f3
t3 f6
deal
t6 f6
t4 f4
t6 f4
t2 f4
t3 f4
t6 f5
t5 f6
deal
t5 f7
t2 f8
t6 f5
t5 f5
t1 f5
t8 f8
t1 f7
t8 f7
t8 f6
t1 f6
t1 f7
deal
t7 f8
t4 f5
t8 f7
t7 f5
t3 f5
t2 f6
t6 f6
t4 f6
t1 f7
t4 f7
t3 f6
t5 f7
t4 f7
t7 f8
deal
t2 f7
t4 f7
t1 f8
t8 f8
t5 f8
deal
t1 f8
t6 f8
t7 f8
t2 f8
t3 f8
expect won
