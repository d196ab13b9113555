# Golf, deal 2: Winnable, in 51 moves. It looked at the hidden cards.
game: golf
options: kings=wrap
seed: 2
deal
t5 w
deal
t1 w
deal
t3 w
t6 w
t6 w
t1 w
t3 w
deal
deal
t6 w
t2 w
t3 w
t7 w
t5 w
t4 w
t6 w
t5 w
deal
deal
t3 w
deal
deal
deal
t4 w
t2 w
t5 w
t3 w
deal
t4 w
t7 w
t4 w
t1 w
t5 w
deal
deal
t7 w
t4 w
deal
deal
t7 w
deal
t1 w
t2 w
t1 w
t7 w
t2 w
t6 w
t2 w
expect won
