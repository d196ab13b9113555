# A win at Brush.
game: brush
seed: 9
t8 t6
t8 t5
t8 t10
t1 t3
t8 t10
t9 t8
t9 t5
t9 t1
t9 t10
t10 t9 2
t10 t5 2
t6 t8
t9 t5 2
t6 t9
t6 t10
t6 t1
t6 t1
t4 t6
deal
t8 t9
w t8
deal
deal
deal
deal
w t1
t5 t1 2
t5 t10 3
t4 t5
t3 t10 2
t3 t5
t3 t6
deal
w t5
t10 t5 2
t1 t10 2
deal
deal
w t1
t2 t1
t4 t2
t2 t6 2
t2 t6
t1 t6 4
deal
deal
w t7
t1 t7 3
deal
deal
w t7
deal
deal
w t7
t10 t7 2
t2 t10
t7 t2 9
t5 t7 3
deal
deal
w t1
deal
deal
deal
deal
w t9
w t9
t2 t9 9
t7 t2 4
t7 t8
t7 t3
t10 t7 3
t5 t10
t2 t5 4
t9 t2 9
t9 t3
t2 t3 9
t3 t1 7
deal
deal
t6 t3 7
w t6
t5 t6 6
t10 t2 2
t10 t5
t2 t5 2
deal
deal
deal
t10 t2
w t5
t4 t5
t10 t4
t6 t10 8
w t7
deal
w t6
t3 t6 7
t2 t3
t5 t2
t7 t5 2
t2 t7
t5 t2 5
t1 t5 5
deal
t2 t1 5
t7 t2
t1 t7 2
t2 t1
deal
t9 t2 2
w t9
t4 t9
t3 t4
t5 t3 7
deal
deal
w t2
t3 t2 9
deal
deal
deal
deal
deal
t10 t3 9
deal
w t10
t2 t10 12
t9 t2
t5 t9
t5 t10
w t5
t4 t10
t3 t4 9
t9 t5
t3 t9 2
t4 t9 9
t2 t3
t9 t2 9
t6 t9 9
t1 t6
deal
w t10
t3 t4
t5 t3
t1 t10 3
t4 t5
t6 t10
deal
t5 t6
t3 t5
deal
w t5
t9 t5 9
deal
w t4
t10 t4
t10 t5 5
t6 t3
deal
t1 t6 4
t10 t1
t3 t10
deal
w t8
t2 t8 9
deal
w t8
t5 t8 5
deal
w t5
t3 t5
w t3
deal
deal
deal
w t9
t8 t9 6
t7 t9 2
w t8
t3 t8
w t3
w t9
w t3
w t1
t9 t1
w t5
w t9
t3 t9 2
w t3
w t2
t4 t2 2
w t4
t3 t4
t1 t3 3
deal
w t5
t1 t5
deal
deal
deal
w t5
deal
deal
deal
w t1
t4 t1 2
deal
deal
w t8
deal
deal
w t9
t6 t9 4
deal
deal
w t7
w t7
deal
w t4
t10 t4
deal
w t8
w t8
w t6
t4 t6 2
w t8
deal
w t10
t1 t10 3
w t1
deal
w t1
w t4
w t1
w t5
t1 t5 3
w t5
t7 t5 2
w t7
w t4
w t3
w t2
w t8
w t9
t2 t9 4
w t6
w t6
t8 t4 7
t7 t4 3
t3 t6 4
t10 t6 4
w t4
expect won
