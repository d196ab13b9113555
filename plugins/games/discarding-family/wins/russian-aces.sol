# A win at Russian Aces.
game: russian-aces
seed: 1
t3 x
deal
deal
t3 x
t3 x
t1 x
t1 x
t2 t1
deal
t2 x
deal
t2 x
deal
t1 x
deal
t1 x
deal
t1 x
t2 t1
t4 t2
deal
t4 x
t4 x
t3 x
t2 x
t2 t4
t1 t2
deal
t1 x
t1 x
t3 t1
t3 x
t4 t3
t1 x
t4 t1
t2 t4
deal
t2 x
t2 x
t3 x
t1 t2
t1 x
t4 t1
deal
t4 x
t1 x
t2 x
deal
t1 x
t1 x
t4 x
t4 t1
t3 t4
t2 x
deal
t4 x
t2 x
t2 x
t3 x
t3 t2
t2 x
t4 t2
t3 t4
t1 t3
deal
t4 x
t3 x
t1 x
t2 x
deal
t3 x
t4 x
t4 x
deal
t4 x
deal
t4 x
deal
t4 x
deal
t4 x
deal
t4 x
t2 t4
t1 x
deal
t1 x
expect won
