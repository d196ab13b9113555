# A win at Thieves.
game: thieves
seed: 1
t2 w
deal
t4 w
t5 w
deal
t1 w
t6 w
t3 w
t3 w
t2 w
t1 w
t7 w
t1 w
t3 w
t3 w
deal
t3 w
t2 w
t5 w
t5 w
t6 w
t5 w
t1 w
t4 w
t1 w
t4 w
deal
t6 w
deal
deal
t7 w
t6 w
deal
t7 w
t2 w
t7 w
t7 w
t4 w
deal
t6 w
deal
deal
deal
deal
deal
t5 w
deal
deal
t2 w
deal
t4 w
expect won
