# A win at Eleven Triangle.
game: eleven-triangle
seed: 14
r1 t28
deal
deal
r2 r3
deal
r3 t26
r2 t23
r1 r2
deal
r3 t27
t24 t25
t19 t21
r1 r2
r2 t20
r1 t14
r1 t16
deal
r1 t8
deal
deal
r3 t22
t15 t18
r3 t13
t7 t17
r2 t9
t2 t11
r2 t12
r3 t5
r1 t10
r1 r3
t3 t6
r3 t1
r2 t4
expect won
