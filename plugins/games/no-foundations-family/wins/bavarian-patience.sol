# A win at Bavarian Patience.
game: bavarian-patience
seed: 4
deal
t6 t1
deal
deal
deal
w t1
t3 t1
deal
w t1
t8 t1
t9 t1
t2 t1
deal
deal
deal
deal
deal
w t3
t1 t6
t7 t1
t10 t1
deal
w t1
w t2
t5 t1
w t1
w t5
t2 t5
deal
deal
deal
deal
w t7
w t2
t1 t2
t7 t2
w t2
t5 t7
t5 t2
t7 t2
w t5
t3 t5
w t5
t6 t5
t4 t5
deal
deal
w t5
t1 t5
deal
w t1
deal
deal
deal
deal
w t2
deal
deal
deal
w t3
w t3
deal
deal
w t5
w t6
w t7
w t2
w t5
t6 t5
deal
w t1
deal
deal
deal
w t6
deal
w t5
w t5
deal
deal
deal
deal
w t3
deal
deal
w t3
w t3
deal
deal
w t2
w t2
w t2
deal
deal
w t3
deal
w t8
w t5
w t3
deal
w t3
deal
deal
w t3
t7 t3
t6 t3
w t6
w t7
w t7
t6 t7
w t7
deal
w t1
w t3
deal
deal
w t3
deal
deal
deal
w t2
deal
w t7
deal
w t8
w t6
t1 t7
w t7
w t2
w t7
deal
deal
w t1
deal
deal
w t7
t5 t7
t6 t7
deal
deal
deal
deal
deal
w t8
deal
deal
w t8
w t8
t2 t8
w t6
w t8
w t8
t6 t8
deal
deal
w t2
deal
deal
w t9
deal
w t7
w t7
deal
deal
deal
deal
deal
w t8
deal
deal
deal
w t6
t2 t6
w t6
w t10
w t9
w t6
t10 t6
deal
w t5
w t10
w t2
w t10
t8 t6
w t6
deal
w t6
t5 t6
t9 t6
t9 t5
deal
w t6
t3 t6
t10 t6
t10 t3
w t9
deal
w t8
w t10
w t4
t2 t4
t9 t4
w t8
deal
w t4
t1 t4
deal
deal
w t4
t8 t4
w t4
t5 t4
t10 t4
deal
deal
w t1
deal
w t5
t6 t9
t6 t10
t3 t6
t3 t4
t9 t6
t10 t4
w t4
deal
w t2
deal
w t8
deal
w t3
deal
w t8
deal
w t8
deal
w t3
expect won
