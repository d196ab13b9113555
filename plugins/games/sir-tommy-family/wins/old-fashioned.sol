# A win at Old Fashioned.
game: old-fashioned
seed: 11
t5 f1
t3 f2
deal
t4 f1
t1 f1
t5 f1
deal
t3 f2
t1 f3
deal
t2 f3
deal
t4 f2
t4 f2
t2 f1
t2 f1
t3 f1
t3 f1
deal
t6 f2
t2 f4
t2 f2
t3 f1
t1 f1
t6 f1
t1 f1
t2 f2
t4 f2
t6 f2
t5 f2
t3 f2
t4 f2
deal
deal
t4 f4
t4 f3
t5 f3
t6 f3
t6 f3
t3 f3
t1 f3
t1 f3
t2 f4
t6 f4
t6 f3
t5 f3
t5 f3
t3 f4
t4 f4
t1 f4
t5 f4
t1 f4
t6 f4
t2 f4
t5 f4
expect won
