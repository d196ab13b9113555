# A win at Double Pyramid.
game: double-pyramid
seed: 4
s x
t37 x
t38 x
deal
deal
s t41
s w
s w
deal
s t39
s t44
s t43
s t29
t40 t45
deal
s t32
s w
deal
s t42
s x
s t31
t24 t30
deal
deal
s w
s t35
s t34
s x
t23 t27
deal
s w
s t33
w t26
w t20
s t17
deal
deal
s t36
t25 t28
t18 x
w t19
deal
s w
s t22
w t14
t12 t13
w t8
deal
deal
s x
deal
s t21
deal
s w
deal
s t16
w t11
s t7
s w
deal
s x
deal
deal
deal
deal
s t9
w t5
deal
deal
s t15
w t10
deal
deal
s w
t4 t6
deal
deal
deal
s t3
s w
s t2
s w
deal
s t1
s w
expect won
