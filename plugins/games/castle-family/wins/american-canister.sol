# A win at American Canister.
game: american-canister
seed: 11
t7 t5
t4 f1
t4 t8
t4 t7
t5 t4 2
t4 t8 3
t4 t7
t7 t4 3
t8 t5 5
t4 t8 4
t4 t8
t8 t4 4
t1 t4
t4 t1 5
t7 t4
t7 t1
t7 f2
t3 t7
t3 t4
t7 t1 2
t5 t7 5
t3 t8
t3 f3
t3 t6
t2 t3
t2 f2
t1 f2
t7 f2
t6 f2
t7 t5 4
t3 t7 2
t3 f1
t6 t3
t6 f4
t7 t6 2
t1 t7 8
t5 t1 5
t5 t4
t1 t4 6
t8 t1 3
t8 t2
t8 t1
t5 t1
t5 t6
t5 f4
t5 f3
t6 f4
t7 f4
t8 f3
t4 f4
t6 f3
t1 t5 6
t6 t8 2
t3 f4
t7 f3
t4 f3
t2 t3 2
t4 f4
t8 t4 3
t2 t8
t2 f1
t6 f1
t4 f1
t4 f2
t7 f1
t4 f1
t5 f1
t7 f2
t2 f2
t7 f4
t7 f2
t6 f1
t6 f3
t4 f3
t4 f4
t5 f3
t4 f3
t5 f4
t6 f4
t7 f1
t4 f1
t7 f3
t3 f3
t1 f1
t1 f2
t5 f2
t4 f2
t4 f1
t5 f4
t3 f4
t5 f2
t8 f3
expect won
