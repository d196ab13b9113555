# A win at Red and Black.
game: red-and-black
seed: 1
t2 t4
deal
w t4
deal
t6 t8
t7 t8
deal
w t1
deal
w t3
deal
w t6
deal
w t7
w t3
deal
w t6
deal
w t7
deal
w t1
t7 t6 2
deal
w t1
deal
w t2
deal
w t7
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t3
deal
w t6
deal
w t5
t3 t5 4
w t3
w t6
w t5
t1 t5 4
w t1
deal
w t2
deal
deal
w t6
w t6
deal
deal
deal
deal
deal
deal
deal
w t7
deal
deal
w t6
t3 t7
w t3
deal
w f1
t1 f1
w t1
deal
deal
w f2
t2 f2
t2 f2
w t2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
t5 t6
t5 f1
deal
w t7
t5 f1
t5 f1
t5 f1
t5 f1
t5 f1
t5 f1
t5 f1
t5 f1
w f1
deal
w t7
deal
deal
deal
w f4
t2 f4
w t2
deal
deal
w f3
deal
deal
w f6
deal
deal
deal
w t4
deal
w t2
deal
deal
deal
w f7
deal
w t1
deal
w t4
deal
deal
w t5
t7 t5 5
w t7
t8 t7 3
w t8
deal
deal
w f4
t3 f4
deal
deal
deal
w f5
t6 f5
w t6
t1 t6 2
deal
w t1
t4 t1 5
f1 t4
t6 t4 3
w t6
deal
w f5
deal
deal
w f1
deal
deal
deal
w f4
t2 f4
t2 f4
w t2
t8 t2
w t8
t7 t8 4
w t7
t1 t2 2
deal
w t1
w t1
w t3
w f4
w f5
t4 f4
t4 f4
t4 f4
t4 f4
w t4
w t6
t8 t6 5
w t8
w f3
t1 f3
t1 f3
t1 f3
t1 f3
t1 f3
t4 f3
w t4
w f5
w t5
w t5
t6 t4 7
w t6
deal
w t4
t8 t4
w t8
deal
w f3
t4 t1 5
deal
w f8
t3 f8
t5 t3 4
deal
deal
w t6
t8 t6
deal
w f6
t1 f6
t1 f6
deal
t1 f6
deal
w t8
t1 f6
t1 f6
t1 f6
deal
w f7
t2 f7
t2 f7
t2 f7
t2 f7
w f7
t4 f7
t4 f6
t4 f3
t7 f3
deal
t3 t1 2
t3 f5
w f5
t5 f5
t5 f5
t5 f5
t5 f5
t5 f5
deal
w t6
t4 t5
t4 f3
deal
deal
w f6
t8 f6
w f6
deal
w f7
deal
w f7
t5 f7
w f7
deal
w f8
t1 f8
t1 f8
deal
w f8
t3 f8
w f8
t6 f8
t6 f8
t6 f8
t6 f8
expect won
