# A win at Fortunes.
game: fortunes
seed: 1
t3 x
deal
deal
deal
t4 x
t2 x
t1 x
deal
t2 x
t3 x
t1 x
deal
t4 x
deal
t1 x
t1 x
t4 x
t1 x
t1 x
t1 x
t3 x
t3 t1 4
t2 t3 3
t2 x
deal
t3 x
t2 x
t2 x
t3 t2 2
t3 x
t4 x
t1 t3 3
t1 x
t1 x
t4 t1
t4 x
t4 x
deal
t4 x
t4 x
t3 t4 2
t3 x
t3 x
t2 t3
t2 x
t3 x
t4 t3
t4 x
t1 t4 2
t3 t1
deal
t1 x
t3 x
t2 t3 2
t4 t2 2
t2 x
t3 x
deal
t2 x
t3 x
t3 x
t2 t3
t4 t2
t1 x
deal
t3 x
t1 x
t2 x
t4 x
deal
t2 x
t1 x
t3 x
t4 x
expect won
