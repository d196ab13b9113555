# A win at Yield.
game: yield
options: stock=open
seed: 2
deal
deal
deal
deal
s t28
w t26
s t23
deal
s x
s t19
s t27
deal
s t24
deal
s t20
deal
s t25
t14 t15
s x
s t22
t18 t21
t9 t13
s x
s w
s t16
t7 x
deal
deal
deal
s t8
t2 t17
t10 t11
s t3
deal
deal
s t1
deal
s t12
s t4
s w
w t6
w t5
expect won
