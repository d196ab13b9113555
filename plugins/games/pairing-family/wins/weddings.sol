# A win at Weddings.
game: weddings
seed: 24
t6 t7
deal
t2 t6
t1 t7
deal
t17 t21
t3 t9
t2 t6
deal
t14 t20
deal
t19 t23
deal
t18 t24
t8 t13
t20 t25
t19 t23
t16 t17
deal
t12 t16
t15 t20
t9 t13
t3 t8
t19 t25
deal
t7 t12
t8 t9
t10 t14
t4 t5
deal
t3 t8
t1 t7
deal
t2 t6
deal
t1 t6
expect won
