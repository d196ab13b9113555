# A win at Escalator.
game: escalator
seed: 4
t23 w
deal
t26 w
t28 w
t22 w
t25 w
deal
t19 w
deal
t24 w
deal
deal
deal
deal
t27 w
t17 w
t20 w
t16 w
deal
deal
t18 w
t11 w
deal
t13 w
deal
t12 w
deal
deal
deal
t14 w
deal
deal
deal
t8 w
deal
t21 w
t9 w
t7 w
deal
t15 w
t5 w
t4 w
deal
t10 w
deal
t6 w
t2 w
deal
t3 w
deal
t1 w
expect won
