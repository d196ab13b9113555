# A win at Three Blind Mice.
game: three-blind-mice
seed: 1
t5 t1 5
t2 t8 5
t10 t3
t7 t10 5
t8 t10 2
t6 t9
t8 t6 5
r2 t8
t4 t10 4
t10 t4 10
t4 t10 9
t10 t4 8
t3 t1 5
t4 t3 5
t1 t8 13
t3 t1 6
t8 t4 12
t6 t8 9
t4 t10 11
t10 t9 7
t1 t4 2
r1 t1
t4 t1 8
t8 t7 6
t10 t8
t1 t10 10
t7 t6 2
t10 t7 5
t8 t10 3
t6 t5
t10 t6 14
t10 t8
t10 t1
t9 t8 2
t9 t8
t7 t10 7
t6 t7 2
t9 t4
t9 t4 6
t10 t9 8
t9 t5 9
t9 t4
t9 t7
t8 t7 8
t8 t6
t5 t4
t4 t6 7
t6 t4 15
t1 t6 6
t6 t8 5
t8 t6 6
t4 t5 4
expect won
