# A win at King Tut.
game: king-tut
seed: 1
t23 x
t22 x
t16 t28
deal
deal
deal
deal
deal
w t24
w t25
w t18
deal
w t26
deal
w t27
t17 t21
t12 x
deal
deal
deal
deal
deal
deal
w t20
deal
w t11
t7 t19
t14 t15
deal
deal
deal
deal
deal
deal
deal
deal
w t10
w t13
w t9
deal
w t8
deal
t4 t6
deal
deal
w t5
t2 t3
deal
w t1
expect won
