# A win at Two Pyramids.
game: two-pyramids
seed: 1
t24 x
s w
s t54
s t23
s t52
t25 t55
t18 t22
t17 t26
t12 t19
t13 x
t16 t28
t8 t11
t7 t27
s t20
s t4
deal
deal
s t53
s t14
deal
s t50
deal
s w
s w
deal
deal
t21 t51
t44 x
s t15
deal
s t45
deal
s w
s t39
s x
deal
s t9
t5 x
s t2
deal
deal
deal
deal
deal
s x
deal
s t46
s t48
deal
deal
s t47
t42 x
s w
s x
s t56
deal
s t49
deal
s t10
s t40
deal
s t35
deal
deal
deal
t6 t41
s t37
s t43
deal
deal
deal
deal
s t3
s t38
w t34
t1 t36
s w
deal
s t33
deal
deal
s t32
s t30
s t31
s t29
s w
expect won
