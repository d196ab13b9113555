# A win at Baroness.
game: baroness
options: spaces=none
seed: 31
deal
deal
t4 t1
t5 t1
t2 x
deal
t5 x
t5 t4
t5 t3
t3 t1
t2 t1
deal
t4 t2
t4 t3
deal
deal
t3 t5
deal
t3 t4
deal
t5 x
t5 t2
t5 t3
t1 x
deal
deal
t3 r2
t3 t1
t4 t1
t1 r1
t4 t1
t4 t2
t2 t1
t3 t2
t4 t3
t4 t2
t5 t2
t2 t5
expect won
