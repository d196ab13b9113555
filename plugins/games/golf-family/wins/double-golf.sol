# A win at Double Golf.
game: double-golf
options: wrap=no
seed: 1
t1 w
t5 w
t1 w
t3 w
deal
t2 w
t5 w
t4 w
t1 w
t6 w
t1 w
t4 w
t1 w
t6 w
deal
t7 w
t4 w
t9 w
t9 w
t2 w
t5 w
t3 w
deal
t2 w
deal
deal
t8 w
t7 w
t8 w
t2 w
t5 w
t4 w
t4 w
deal
t7 w
t2 w
t7 w
deal
deal
t8 w
deal
t7 w
t8 w
t2 w
deal
deal
t9 w
t7 w
t6 w
t6 w
t5 w
deal
t6 w
deal
t3 w
deal
deal
t8 w
deal
t5 w
t8 w
t3 w
t8 w
t9 w
t7 w
t9 w
deal
deal
t3 w
t3 w
t1 w
deal
t1 w
t2 w
deal
deal
t9 w
deal
t9 w
deal
deal
t3 w
deal
t6 w
deal
deal
t4 w
deal
deal
t6 w
t4 w
deal
t5 w
expect won
