# A win at Rachel.
game: rachel
seed: 33
t2 t4
deal
w t2
t1 t2
deal
deal
w t1
t2 t1 2
deal
deal
w t2
t6 t2
deal
deal
deal
t1 t6
deal
w t1
deal
w t5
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
w t5
deal
deal
w t2
t4 t5 2
deal
w t6
t5 t4
deal
w t2
t5 t2
deal
w t4
deal
w t4
w t4
deal
w t2
w t2
t1 t2 3
deal
w t2
w t2
w t4
w t1
w t1
deal
deal
deal
deal
w t2
deal
w t5
t4 t5 5
deal
w t3
w t3
deal
deal
deal
w t3
t2 t3 6
deal
w t4
t5 t4 9
deal
w t2
deal
w t2
t6 t2 2
deal
w t4
deal
w t5
deal
w t5
w t6
deal
deal
w t5
t3 t5 10
w t5
deal
w t2
w t2
w t2
w t3
w t4
w t3
w t5
w t6
w t2
w t3
w t4
w t4
w t1
t3 t6 3
t5 t6 2
t4 t1
t2 t6 2
t1 t6 4
expect won
