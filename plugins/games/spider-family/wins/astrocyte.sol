# A win at Astrocyte.
game: astrocyte
seed: 15
t6 c1
t5 c2
t2 c3
t1 c4
t8 t1
t1 t2 2
t1 t6
t6 t7 2
t7 t6 2
t6 t2 3
t7 t6
t4 t2
t1 t4
t7 t8
t1 t5
t1 t8
t8 t5 3
t8 t3
c2 t3
t1 c2
t4 t3 2
t6 t4 2
t1 t8
t4 t1 3
t4 t5
c4 t8
t7 c4
c3 t7
t4 c3
t4 t6
t2 t4
t1 t8 3
t7 t1 2
t7 t6
c4 t2
t7 c4
t3 t7 2
t1 t6 2
t7 t1 3
c2 t7
t3 c2
t1 t3 3
t6 t1 2
t7 t6 2
t3 t7 4
t6 t3 4
t7 t6 4
t3 t7 5
t6 t3 4
deal
t8 t4
t8 t7 3
t5 t2 2
t4 t7 2
t4 t2 2
t4 t8
t8 t4 2
t2 t4 5
t5 t8 3
t2 t7
t2 t8 3
deal
t1 t4
t6 t5
t6 t3
t1 t6
c2 t4
t5 c2
t3 t5
t2 t3
t5 t2 2
t5 t1
c1 t7
t5 c1
t5 t6
t8 t5 7
t1 t4 3
t6 t1 3
c2 t6
t7 c2
t4 t1 3
t5 t1 7
t7 t8
c2 t8
t5 c2
t5 t4
c3 t4
t5 c3
t4 t5 3
c2 t5
t7 c2
deal
t5 t7
t5 t4
t5 t1 4
t3 t4
t3 t2
t7 t1 2
t7 t3 2
t8 t7
t8 t1
t5 t8
t8 t5 2
t4 t8
t5 t4 2
t8 t5 3
t8 t3
t8 t6
t7 t8
t5 t6 3
t8 t5 2
t8 t5
t2 t8 2
t1 t6
t5 t8
t3 t8
t3 t2
deal
t6 t1
c2 t7
t2 c2
t4 t2
t4 t5 2
t2 t1 4
deal
c1 t8
t2 t8
t7 t4
t6 c1
t6 t3
t2 t6 2
t6 t4 6
t6 t1
t6 t4 2
t7 t4 2
t7 t2 3
c1 t7
t6 c1
t5 t6
t2 t8 4
t2 t1
t4 t7 5
c4 t1
t2 c4
t5 t1 3
t7 t5 2
t6 t7 2
t1 t6 4
t1 t2
t6 t2 4
t3 t6 2
c1 t3
t8 t2 2
t1 c1
t2 t6 2
c4 t1
t6 c4
t5 t6 4
t8 t5 2
t8 t1 3
t5 t1 2
t4 t5 5
t4 t8 2
t1 t4 2
t5 t8 5
t2 t5 4
t4 t2 4
t2 t4 6
t5 t2 4
t4 t5 8
t4 t5 5
t8 t5 5
t2 t8 5
t4 t1 2
t2 t4
t1 t2 7
t1 t2 5
t8 t2 8
c1 t4
t8 c1
t3 t8
t5 t4 5
t3 t5
t7 t3 2
t5 t7
t3 t5 4
t3 t7
t1 t3 3
c2 t1
t7 t1 7
t1 t7 8
t3 t7 8
t3 c2
t3 t7
t5 t7 4
t3 t4
t6 t4 4
t8 t3 2
t3 t5 3
t3 t2
t3 t1
t1 t7 5
t1 t3
t8 t2 2
t1 t7 7
c4 t6
t1 t8 3
t4 t1 10
t6 t8 4
t5 t8 3
t4 t3 2
t8 t3 10
c2 t2
c1 t2
c3 t8
t7 t8 12
expect won
