# A win at Three Fir-trees.
game: three-fir-trees
options: wrap=no
seed: 3
deal
t16 w
t48 w
t47 w
t32 w
deal
t31 w
deal
t14 w
deal
t30 w
deal
deal
t46 w
deal
t45 w
deal
deal
deal
t44 w
t43 w
deal
deal
deal
t15 w
t42 w
deal
t29 w
t41 w
deal
t40 w
deal
deal
deal
deal
deal
t13 w
deal
deal
deal
deal
deal
t28 w
t39 w
deal
deal
deal
deal
t38 w
deal
t37 w
t11 w
deal
t12 w
deal
t27 w
t10 w
deal
deal
deal
t26 w
t25 w
t8 w
deal
deal
deal
t9 w
t24 w
deal
deal
t23 w
t36 w
t7 w
t35 w
deal
deal
t22 w
deal
t6 w
deal
t34 w
deal
t21 w
deal
t20 w
t18 w
t19 w
t5 w
t33 w
deal
deal
t4 w
t2 w
deal
t17 w
t3 w
deal
t1 w
expect won
