# A win at Beacon.
game: beacon
seed: 1
t2 f1
t5 f1
t7 t8
t7 f1
t1 t7
t5 t1
t5 t2
t1 t5 2
t5 t1 3
t5 f1
t2 t5 2
t3 t2
t3 f1
t5 f1
t8 t4 2
t6 f1
t3 f1
t4 f1
t1 t2 4
t2 t1
t2 f1
t2 f1
t2 f1
t2 f1
t2 f1
t4 t2 2
t5 t1 2
t6 t5
t5 t6 2
t5 t4
t5 t2
t5 f1
t6 f1
t6 f1
t6 f1
t7 t5 2
t5 t7
t1 t6
t8 t5
t3 t1
t7 t3 2
t7 t3
t7 f1
t1 f1
t1 f1
t2 f1
t2 f1
t2 f1
t3 f1
t3 f1
t3 f1
t3 f1
t4 f1
t3 f1
t7 t3
t7 f1
t3 f1
t6 f1
t8 f1
t1 f1
t1 f1
t7 f1
t2 f1
t5 f1
t5 f1
t5 f1
t4 t2
t4 f1
t2 f1
t2 f1
t7 f1
t3 f1
t6 f1
t8 f1
t2 f1
t4 f1
t5 f1
t1 f1
expect won
