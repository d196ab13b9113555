# A win at Pileon.
game: pileon
seed: 1
t1 t14
t9 t1
t5 t9
t2 t15
t8 t2
t12 t15
t14 t12
t4 t14
t3 t14
t10 t14
t6 t4
t12 t3
t13 t6
t12 t13
t1 t12 2
t11 t1
t5 t11
t4 t5 2
t6 t4 2
t6 t1
t6 t8
t12 t6 3
t12 t10
t13 t12 2
t3 t12 2
t8 t3 2
t11 t8 2
t11 t6
t3 t11 3
t5 t3 3
t2 t5 2
t2 t13
t2 t15
t1 t2 3
t4 t1 3
t4 t5
t7 t2
t7 t4 2
t9 t4 2
t7 t13
t9 t7
t9 t15
t10 t7 3
t13 t10 3
t13 t14
expect won
