# A win at Treize.
game: treize
seed: 2
t28 t22
deal
deal
t24 w2
t26 t25
t23 t19
t17 w1
deal
deal
deal
deal
deal
deal
deal
deal
t16 w2
t11 w1
w2 x
deal
t27 w2
deal
deal
w2 x 2
t21 t18
w2 t13
deal
t12 w2
t7 x
deal
t20 w2
t15 t14
deal
deal
w2 t9
deal
w2 x
deal
deal
w2 x
deal
t8 w2
t4 w2
t10 t5
t6 w1
w2 t2
deal
w2 x 2
deal
w2 x 2
deal
t3 w2
w1 t1
expect won
