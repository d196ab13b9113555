# A win at Dumfries.
game: dumfries
seed: 2
t3 t4
deal
w f1
deal
w t5
t4 t5 2
deal
w t3
t5 t3 4
deal
w t4
deal
w t7
t1 t7
deal
w t1
t3 t1 5
deal
w t3
deal
w t5
deal
w t5
t8 t5
deal
w t5
deal
t6 t2
w t6
deal
w t8
t1 t8 6
deal
w t8
t4 t8
deal
w t3
deal
w t2
deal
w t3
t2 t3 3
deal
w f2
deal
t3 t1
t3 f2
w t2
deal
w t4
deal
w t5
t8 t5 9
deal
w t5
t1 t5
deal
w t1
deal
w t8
deal
w t2
t5 t2 16
deal
w f3
t2 f3
deal
t3 f3
w t5
deal
w t7
t6 t7
deal
w f4
deal
w t6
t2 t6 17
deal
w f4
t6 f4
t3 f4
t6 t2
t6 t3
t6 t3
t6 f4
t8 t6
t3 t8
t3 t8
t2 t8
deal
w t2
deal
w f3
t3 f3
t3 f4
t4 f3
t6 t2
t6 t3
t6 f4
t6 f3
t6 t4
t6 t1
t4 t1
t6 f4
t1 t6 3
deal
w t1
deal
w t4
deal
w t5
t8 t5 3
deal
w t7
t4 t7
deal
w t4
deal
w t8
deal
w f3
t2 t3
t6 t2
t3 t2 2
t6 t3
t6 t1
t3 t1
deal
w t3
t6 f3
deal
w f2
deal
w f1
t5 f1
t5 f2
t5 f1
t5 f2
t5 f1
t2 f2
t2 f1
t2 f2
t2 f1
t1 f1
deal
w f2
t1 f2
t1 f1
t6 f2
t6 f1
deal
w f4
t7 f4
t7 f3
t6 f4
t6 f3
t7 f2
t7 f1
t7 f4
t7 f1
t6 f2
t6 f1
t4 f3
t3 f2
t7 f4
t8 f3
expect won
