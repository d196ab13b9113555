# A win at Apophis.
game: apophis
seed: 1
t23 x
deal
deal
deal
deal
deal
r3 t26
r3 t24
r1 r3
r1 r2
r2 t25
deal
r2 r3
deal
r2 t18
t22 x
t16 t28
deal
r1 t17
deal
deal
deal
r2 r3
deal
r1 t11
t12 x
t7 t19
t13 t27
r3 t20
r1 t21
t14 t15
r2 t10
r2 r3
r2 t9
r1 x
r1 t8
t5 t6
r2 t4
t2 t3
r3 t1
expect won
