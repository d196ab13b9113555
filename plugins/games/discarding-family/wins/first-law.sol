# A win at First Law.
game: first-law
seed: 1
deal
deal
deal
deal
deal
t2 t3
deal
t1 t3
deal
deal
t3 t1
deal
t4 t3
t3 t2 2
t1 t3
deal
deal
deal
deal
deal
deal
deal
deal
t3 t1
t3 t2
t3 t1
deal
t3 t2 2
t2 t1 3
t1 x 4
deal
t1 t2
t1 t3 3
t3 x 4
t3 t1
deal
deal
t2 t3
deal
deal
deal
deal
deal
deal
deal
t1 t4
deal
deal
t2 t3
t1 t4
deal
deal
t2 t3
deal
t3 x 4
deal
deal
deal
deal
deal
deal
deal
deal
deal
t4 t3
t1 t4
deal
deal
t3 t2
deal
t2 t1
deal
deal
deal
t4 t1
deal
deal
deal
t3 t2
t4 t3 2
deal
t3 x 4
deal
t2 t3
t2 t1
deal
deal
t1 x 4
t3 t4
t2 t3
t1 t2
t1 t4
deal
deal
deal
deal
deal
t2 t1 2
deal
t1 x 4
t4 t3
deal
deal
deal
t1 t2 2
t2 t3 3
t3 x 4
t3 t4
t2 t3
t1 t2 2
t4 t1 2
t1 x 4
deal
deal
deal
t3 t4
deal
t4 x 4
deal
t2 t3
t1 t2 3
t2 x 4
t1 t4
t2 t1
t2 t4
t4 x 4
t3 t2 2
t3 t1 2
t1 x 4
t2 t3 2
t2 t3
t3 x 4
expect won
