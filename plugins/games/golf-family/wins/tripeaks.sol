# A win at TriPeaks.
game: tripeaks
seed: 2
t24 w
t22 w
t21 w
t12 w
t23 w
t25 w
deal
t20 w
t11 w
t28 w
t14 w
t27 w
t5 w
t15 w
deal
deal
t26 w
t19 w
t13 w
t16 w
t17 w
t18 w
t8 w
deal
t7 w
t9 w
t6 w
t2 w
t3 w
deal
t10 w
t4 w
deal
t1 w
expect won
