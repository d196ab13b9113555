# A win at Pyramid.
game: pyramid
options: stock=closed
seed: 1
t23 x
t22 x
t28 t16
deal
deal
deal
deal
deal
deal
deal
deal
w x
deal
deal
deal
deal
deal
deal
w t24
deal
t27 w
t17 t21
deal
deal
deal
w t26
deal
t11 w
deal
deal
t25 w
deal
deal
t18 w
t12 x
t7 t19
deal
deal
deal
t20 w
t15 t14
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
t13 w
w t9
deal
w t10
deal
t8 w
t6 t5
deal
deal
deal
deal
deal
deal
t4 w
t3 t2
deal
deal
w t1
expect won
