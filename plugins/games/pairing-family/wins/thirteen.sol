# A win at Thirteen.
game: thirteen
options: stock=open
seed: 18
t26 t27
t24 t25
t23 x
w t17
s t19
deal
s t18
s t28
s w
t21 x
s t13
deal
deal
deal
deal
deal
s t20
s t14
t15 t22
w t9
s t10
s t12
t8 t16
t5 t6
t11 x
s w
s w
s w
deal
s t3
s t7
s t4
w x
w t2
s t1
expect won
