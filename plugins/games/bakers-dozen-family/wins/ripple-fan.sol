# A win at Ripple Fan.
game: ripple-fan
seed: 1
t7 t10
t7 f1
t11 f1
t4 f1
t5 f2
t4 f1
t7 f3
t11 t4
deal
t6 f2
t6 f1
t8 f4
t11 t12
t1 t11
t1 t6
t1 f3
t3 f3
deal
t6 f1
t10 f1
t11 f2
deal
t7 f4
t7 f4
t4 f4
t9 t7
t5 t9 2
t1 t4
deal
t1 t8
t4 t8
t4 f2
t1 f1
t6 f1
t5 f2
t7 t2
deal
t2 f4
deal
t8 f1
t3 f2
t2 f3
t2 f4
t2 f4
t2 f4
t6 f4
t3 t6
t3 f2
t8 f1
deal
t3 f1
t3 f1
t2 f2
t4 f3
t2 f3
t4 f3
t4 f3
t4 f3
t5 f3
t5 f3
t5 f3
t5 f3
t1 t6
t1 f2
t2 f2
t1 f2
t1 f2
t6 t3 2
deal
t1 f2
t2 f4
t1 f4
t1 f4
t1 f4
expect won
