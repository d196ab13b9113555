# A win at Ten Across.
game: ten-across
options: reuse-cells=yes
seed: 2
t5 t6
t1 t3 3
t1 t7
t2 t6 2
t10 t2 2
t10 t3 2
t4 t10 2
t9 t4 3
c1 t3
t5 c1
c2 t6
t8 t6 3
t8 t10
t3 t8 2
t4 t3 2
t7 t10 2
t7 c2
t7 t10
t8 t9 3
t3 t7 4
t2 t10 3
c2 t8
t2 c2
t3 t2 5
t3 t8
c2 t3
t5 c2
c1 t8
t7 t8 5
t5 c1
t1 t7
t6 t1 8
c1 t5
t6 c1
t9 t6 4
t6 t1 5
t6 t7
t10 t3
t1 t7 10
t10 t1 7
t9 t3
t6 t8
t3 t10 4
t7 t3 6
t2 t1 6
c2 t8
c1 t7
t4 c1
t4 c2
t4 t3
t1 t3
t1 t3 2
t8 t3 3
t4 t5
t10 t8 6
c2 t5
c1 t5
t7 t5 2
t5 t7 7
expect won
