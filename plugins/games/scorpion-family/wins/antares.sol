# A win at Antares.
game: antares
seed: 1
t3 c1
t3 c2
t3 f1
t4 c3
t4 f2
t6 f1
t3 c4
t1 f1
t7 t1
t8 t4 2
t3 f2
t6 t3 2
t5 t6 3
t7 t8 2
t7 t3 2
c4 t7
t3 c4
t4 t3
c1 t3
t4 c1
t1 t3
t1 t7
t1 f3
t5 t7 3
t6 t5 4
t2 f3
t7 t5 2
c2 f3
t1 c2
t5 t1
t5 f2
t5 f2
t8 t5 5
c1 t4
t2 c1
t2 f2
t2 t4
t2 f1
t5 t2 4
t5 f1
t5 f1
t4 t2
t7 t2 3
c3 t2
t4 c3
t8 t2
t4 t8
t6 t2 2
c4 t6
t4 c4
t4 f4
t2 f4
c1 f4
t6 c1
t4 t6
c3 t6
t7 t6
t1 c3
t1 f1
t4 f1
t1 t4
c3 t1
t4 c3
c1 t7
t8 c1
t7 t4
t5 t4
t6 t4
c2 t4
t3 c2
t3 t4
c2 t4
t1 c2
t1 t4
c2 t4
t5 c2
c1 t5
t3 c1
t3 t1
t3 t5
t3 f3
t3 t4
t3 f4
t2 f3
t4 f4
t2 f4
t4 f3
t2 f3
t4 f4
c4 f3
t2 f4
c3 f3
t2 f4
t2 f4
t2 t5
t2 c3
t2 f2
t2 f2
t4 f2
t4 f1
t4 f3
t2 f1
t5 f3
t2 c4
t2 f2
c1 f2
c4 f2
t1 f1
c3 f1
t4 f4
t4 f2
t5 f3
t4 f1
t6 f4
c2 f2
t5 f3
t6 f4
expect won
