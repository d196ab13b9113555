# A win at Up and Down.
game: up-and-down
seed: 1
t24 x
s w
deal
s t23
t17 t26
deal
deal
deal
deal
deal
s t27
t20 t22
t16 t28
s t21
deal
deal
deal
s w
s t15
deal
deal
deal
deal
deal
deal
s w
deal
s x
deal
deal
s w
deal
deal
deal
deal
deal
s x
deal
deal
s t11
deal
deal
s t25
s w
s x
s t56
s t19
deal
deal
deal
deal
deal
s t18
t13 x
s t55
s t54
t14 t51
t47 t52
t42 x
t9 t36
s t29
deal
s t12
t8 t48
t5 x
t7 t53
deal
s t43
s t10
deal
s t37
w t30
s w
deal
deal
s t50
s t4
deal
deal
deal
deal
deal
s t46
t6 t41
t3 t49
t44 x
w t38
w t45
s t39
deal
deal
s t32
t2 t35
s t1
deal
s t40
deal
deal
s t31
s w
s t34
s w
s t33
expect won
