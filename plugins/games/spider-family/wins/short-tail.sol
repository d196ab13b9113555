# A win at Short Tail.
game: short-tail
seed: 33
t5 t8
deal
t3 t8
r t5
t8 t5 2
t8 t6 2
deal
t5 t1
deal
t2 t3
t6 t5
deal
t5 t6
deal
t6 t4
t7 t8
t2 t3
t5 t2 3
t8 t4 2
r t8
t3 r
t3 t5
t3 t5
deal
t3 t2
t4 t3
t1 t4
t4 t5 3
r t5
t7 r
t7 t6
t7 t1 2
t3 t1 3
t5 t8 5
t5 t3 2
r t5
t7 r
t2 t5 2
t7 t3
t8 t7 5
t3 r
t8 r
t8 t5 2
t8 r
t3 t8 2
t2 t5 4
t2 r
t5 t2 4
t3 r
t3 r
t4 t3 2
t4 r
t4 t3
t8 t3 3
t2 t8 5
t5 t2 4
t2 t4 5
t6 t2 2
t6 t5 2
t6 r
t6 t4 2
t2 t4
t6 r
t6 t7
deal
t5 t3
t4 r
t4 t7 9
t4 t6
t7 t6 10
deal
t6 t1
t8 t6
r t6
r t4
deal
t8 t3
t1 r
t1 t2 2
t1 t5
t1 t5 3
r t1
deal
t6 t1
t7 t6
t1 t6 2
t2 t3
t2 t3 2
t4 t6
r t8
r t6
r t1
t2 r
t2 r
t2 t1
t8 r
t2 t8
r t2
t4 r
t8 t4 2
t5 r
t7 r
t8 r
t6 r
t4 t6 3
t1 t4 5
t5 t1 5
t8 t5 5
t7 t8
t1 t7 6
t3 t2 2
t3 r
t1 r
t3 r
t3 t1
t4 t3 6
t4 t1
t1 t4 3
r t4
r t1
r t4
t1 r
t5 t1 11
t5 r
t7 t5 12
r t5
r t7
r t1
t5 r
t1 t5 2
t8 t1
t6 t8 4
t3 t6 6
t6 t1 8
deal
t3 t1
t2 t3
t8 t5
t3 t1 2
t3 t4
t3 t5 2
t6 t1
t2 t7 3
t1 t2 5
t5 t3
t7 t2 4
t5 t7 3
t2 t5 4
t5 t3 6
t4 t3 2
t4 t5
t4 t2
t4 t7 3
t6 t4 2
t1 t6 10
r t1
t6 t1 11
r t6
t1 t6 12
r t1
t6 t1 12
r t1
r t3
t7 t3 6
deal
r t4
t4 t8 2
t2 t4
r t2
r t7
t5 t6
t6 t5 2
t5 t3 3
r t6
r t1
t1 t3 2
r t5
r t4
r t2
t1 t2
t2 t7 9
t7 t6 11
t3 t5 2
t4 t5 4
t8 t5 6
expect won
