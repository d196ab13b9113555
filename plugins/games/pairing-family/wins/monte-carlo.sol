# A win at Monte Carlo.
game: monte-carlo
seed: 1
t25 t24
t23 t22
t19 t14
t16 t11
deal
t23 t17
t18 t13
deal
t19 t14
t5 t4
deal
t24 t23
t17 t12
deal
t23 t22
t20 t14
t7 t2
deal
t24 t20
deal
t23 t17
t14 t18
deal
t11 t17
deal
t7 t13
deal
t9 t14
deal
t7 t13
deal
t10 t5
t12 t7
t3 t9
deal
t6 t2
t3 t4
deal
t1 t2
expect won
