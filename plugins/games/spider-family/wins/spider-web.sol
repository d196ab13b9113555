# A win at Spider Web.
game: spider-web
seed: 1
t6 t5
t6 t4
t6 t7
t7 t6 2
t5 t7
t7 t4 2
t1 c1
t3 t1
t6 t3 2
c1 t6
t7 c1
t6 t7
t3 t6 2
deal
t1 t2
c1 t5
t3 t5
t7 c1
t6 t3 3
t5 t6 2
t5 t7
t6 t7 2
t3 t6 3
t3 t4
t6 t4 3
t7 t6 2
t3 t7
deal
t7 t5
c1 t1
t3 t1
t3 t1
t5 t3 2
t6 c1
t6 t3 2
t5 t6
deal
t3 t2 3
t5 t7
t2 t5 4
t6 t4 2
t3 t6 2
t5 t3 5
t5 t3
c1 t5
t2 c1
t2 t6 2
t1 t2
t7 t1
t4 t1 2
t4 t7
t1 t7 2
deal
c1 t5
t1 t4
t5 t1 2
t5 c1
t4 t5 2
t4 t5
t4 t7 3
t1 t7 3
c1 t4
t3 c1
t4 t3 2
t7 t2 7
t4 t6
t5 t1 3
t7 t5 2
t4 t7 2
t5 t4 2
t7 t5 3
t4 t7 3
t1 t4 3
t5 t1 3
t3 t6 2
t2 t3 7
t4 t5 4
t1 t4 4
t1 t2 3
t5 t2 4
t1 t5 2
t4 t1 5
t6 t4 2
t3 t6 7
t1 t3 7
t7 t1 4
c1 t7
t2 t3 4
t1 t2 4
t2 t1 8
t5 t2 2
t2 t5 4
t2 t4
t6 t2 8
t6 t5
t2 t6 9
t1 t2 8
t4 t5 4
t2 t7 9
t3 t5 4
expect won
