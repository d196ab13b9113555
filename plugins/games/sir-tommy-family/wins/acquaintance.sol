# A win at Acquaintance.
game: acquaintance
seed: 1
deal
deal
deal
t2 f1
t1 f1
deal
t3 f2
t2 f1
deal
deal
deal
t4 f1
t2 f1
t3 f1
t3 f1
deal
deal
deal
deal
deal
deal
deal
t1 f2
t4 f2
deal
t2 f2
deal
t4 f1
t4 f1
deal
t3 f1
deal
t2 f2
t4 f3
deal
t2 f2
t3 f2
t4 f2
t1 f4
t1 f2
deal
t3 f2
deal
t2 f1
t2 f1
t4 f3
t3 f3
t2 f3
t2 f4
deal
t4 f4
t2 f2
t3 f2
t1 f4
deal
deal
t3 f3
t3 f3
deal
t2 f3
t2 f3
t1 f3
t4 f3
t3 f4
deal
t1 f3
t4 f3
t3 f4
t1 f4
t2 f4
t4 f4
t4 f4
t2 f4
t1 f4
expect won
