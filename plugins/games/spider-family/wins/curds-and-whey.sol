# A win at Curds and Whey.
game: curds-and-whey
seed: 1
t7 t10
t7 t11
t11 t4 2
t2 t12
t13 t2
t1 t13
t12 t1
t12 t1
t12 t13
t9 t12
t9 t10
t4 t6 4
t11 t4
t1 t11
t4 t11 3
t9 t4
t2 t9 2
t11 t2 5
t1 t12 2
t1 t3
t7 t3
t12 t7 2
t5 t6
t5 t2
t10 t5 3
t13 t10
t7 t13 3
t10 t7 2
t13 t7 4
t13 t10
t12 t13 2
t7 t12 4
t10 t4 2
t13 t10
t13 t7 2
t9 t7 3
t4 t9 2
t3 t13 3
t3 t4
t5 t3 4
t5 t12
t10 t4 2
t3 t11 5
t13 t3 3
t8 t12
t8 t2
t8 t1 2
t2 t1 2
t2 t9 6
t12 t2
t2 t4 2
t6 t11
t6 t13 3
t6 t1 2
t6 t4
t11 t6
t13 t1 3
t6 t13 2
t1 t6 4
t1 t4 3
t6 t1 5
t1 t7 6
t1 t12 2
t11 t9 5
t3 t11 4
t11 t12 5
t13 t4 3
expect won
