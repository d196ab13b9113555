# A win at Nomad.
game: nomad
seed: 1
t4 f1
t7 t6
t7 c1
t7 f2
t3 t6
t5 t8
t2 t1 2
deal
t5 f3
t6 f4
t7 f5
t8 t6
t4 t8
t7 t8
t2 t4
c1 t1
t8 t7 4
t1 t8 2
t1 t6 3
t7 t1 4
t2 t7
t3 t2
deal
t6 t5
t7 t1
t6 t5 7
t5 t1 2
deal
t8 f2
t3 f1
t3 f2
t1 t5 5
t8 t1
t6 t1
t5 f4
t3 f1
t4 t6
t4 c1
t4 t1
t4 f1
t6 t4 2
t1 t6 8
t3 f1
t1 f1
t4 t8 3
t5 t8 5
t8 t1 3
t1 t5 2
t5 t3 8
t8 t5 5
deal
t2 f3
t2 f3
t5 t8 2
t5 f1
t8 t5 3
t5 t8 6
deal
t3 f5
t4 f6
t6 f3
t6 t5
t6 t2 3
t4 t2
t4 f1
t7 t4
t7 t6
t7 t5
t7 f1
t8 t7
t5 t7 4
t8 t5 6
t2 t6 3
t5 t7 3
deal
t5 f6
t7 f2
t2 t7
t1 t2
t5 t4 4
t3 t5
t1 t7
t1 t8
t1 f3
deal
t7 f7
t6 f2
t6 t8
t7 t4 3
t7 f2
t3 f2
t4 t7 4
t4 f2
t3 f2
t3 f5
t2 f1
t4 t1 4
t2 t5
t6 t5 2
t6 f5
t3 t1 5
t7 t3 6
t1 t7 5
deal
t1 f7
t7 f4
t4 f6
t7 f4
t7 f5
t6 t2
t8 t1
t6 t2 7
t6 t5
t2 t6 9
t2 f4
t2 f3
t7 f4
t5 f4
t7 f3
t5 f3
t1 f4
t1 f3
t1 f2
t1 f1
t8 t2 4
t6 t4 4
t2 f4
t2 f3
t2 f2
t2 f1
t1 f2
t2 f2
c1 f1
t3 c1
t5 t2 4
t8 f3
t5 f3
t1 f3
t3 t8 9
t8 t3 11
t8 t5
t3 t7 5
t2 t8 6
t8 t6 7
t3 t8 6
t5 t3 2
t7 t5 10
t5 t7 11
deal
t6 f8
t6 f8
t6 f7
t7 f6
t7 f8
t6 f8
t7 f7
t6 f7
t7 f8
t6 f8
t7 f7
t4 t5
t4 f6
t4 f5
t4 f7
t7 f8
t7 f7
t8 f5
t1 f4
t1 f6
t4 f5
t6 f6
t6 f8
t6 f7
t7 f5
t8 f6
t4 f6
t6 f5
t7 f6
t7 f5
t8 f8
t5 f8
t6 f6
t7 f6
t8 f7
t3 f4
t3 f5
t5 f7
c1 f4
t7 f5
t8 f8
t6 f8
t6 f6
t8 f7
t2 f4
t3 f7
t8 f8
expect won
