# A win at Love a Duck.
game: love-a-duck
seed: 2
t23 t26
t25 t30
t25 f1
t29 t21 2
t25 f2
t30 t22 2
t21 t30
t27 t21
t27 f1
t21 t27 3
t20 t21
t23 t20
t30 t21 2
t28 t29
t24 t20 3
t26 t20 4
t27 t14 4
t22 t16 3
t22 f3
t23 f3
t21 t22 5
t22 t15 6
t20 t11 9
t16 t11 4
t15 t28 7
t6 f2
t11 t6 7
t28 t11 4
t14 t6 5
t5 t20
t6 f2
t11 t5 6
t11 t5 5
t12 t28
t2 f3
t29 t6 2
t20 t30 2
t6 t2 12
t28 t18 6
t10 t30
t5 t1
t30 t17 4
t17 t19 5
t19 t13 6
t18 t8 7
t9 f4
t2 f4
t8 f4
t2 f1
t8 f2
t2 f3
t8 f3
t2 f2
t5 f1
t5 t8
t5 f2
t2 f3
t5 f3
t2 f2
t5 f2
t13 t7 7
t3 f4
t4 f1
t8 f4
t7 f4
t8 f1
t7 f1
t2 f3
t8 f4
t7 f4
t8 f1
t7 f2
t5 f4
t7 f4
t8 f3
t8 f2
t2 f1
t5 f1
t7 f2
t2 f3
t1 f4
t7 f4
t5 f3
t2 f1
t1 f1
t7 f1
t6 f4
t5 f2
t2 f3
t5 f3
t2 f2
expect won
