# A win at Accordion.
game: accordion
options: deal=one
seed: 2
deal
deal
deal
t4 t1
deal
t4 t1
deal
deal
deal
deal
deal
t8 t7
deal
deal
deal
t10 t9
deal
deal
deal
t12 t11
deal
t12 t9
t9 t6
t9 t8
t7 t6
t8 t5
t7 t4
t6 t3
t4 t1
deal
t5 t2
deal
t5 t4
t4 t1
deal
t4 t3
deal
t4 t1
deal
deal
t5 t4
deal
deal
deal
t7 t6
deal
t7 t4
deal
deal
t8 t7
deal
deal
t9 t8
deal
deal
t10 t9
deal
deal
t11 t10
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
t20 t19
deal
t20 t19
deal
deal
t21 t18
t19 t18
t18 t15
t15 t12
t15 t14
t12 t9
t14 t11
t13 t10
t12 t11
t12 t9
deal
deal
t13 t10
t11 t10
t11 t8
t8 t7
t7 t6
deal
t9 t6
t7 t4
t6 t3
t4 t3
t4 t1
t4 t1
deal
t4 t1
t2 t1
t2 t1
expect won
