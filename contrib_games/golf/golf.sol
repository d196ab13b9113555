# A win at Golf.
game: golf
options: kings=stop
seed: 2
deal
deal
t5 w
deal
t3 w
t6 w
t6 w
deal
t1 w
t3 w
t1 w
t1 w
deal
t3 w
t7 w
t5 w
t4 w
t1 w
t2 w
t7 w
deal
t5 w
t1 w
deal
t7 w
t5 w
t2 w
t4 w
deal
t4 w
t6 w
t7 w
t3 w
t4 w
deal
t2 w
t6 w
t7 w
deal
deal
t5 w
deal
deal
t6 w
t2 w
deal
t2 w
t3 w
t4 w
expect won
