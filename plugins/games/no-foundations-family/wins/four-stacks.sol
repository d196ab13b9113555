# A win at Four Stacks.
game: four-stacks
seed: 3
t4 t3
t4 t5
t4 t2
t4 t6
t4 t3
t3 t7 3
t3 t6
t4 t5
t4 t7
t1 t2
t1 t8
t1 t2
t1 t6
t3 t6
t1 t7
t1 t6
t1 t9
t1 t4
t1 t10
t1 t7
t8 t1
t3 t8
t3 t7
t9 t3
t2 t9 4
t3 t2 2
t3 t6
t1 t3 2
t3 t7 3
t2 t3 3
t5 t6 2
t4 t5 2
t4 t2
t4 t10
t3 t10 4
t3 t6
t4 t3
t4 t7
t7 t4 11
t2 t7 2
t1 t2
t8 t6
t2 t8 2
t2 t10
t2 t6
t5 t6 2
t3 t5 2
t3 t2
t2 t3 2
t2 t8
t3 t8 3
t2 t3
t2 t10
t2 t5
t4 t3 12
t9 t8 4
t8 t5 10
t1 t2
t2 t7 3
t7 t10 5
expect won
