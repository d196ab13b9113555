# A win at Doublets.
game: doublets
seed: 1
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
t6 f1
deal
deal
deal
deal
deal
w f1
deal
deal
deal
t1 f1
deal
deal
deal
deal
deal
deal
w f1
t6 f1
t3 f1
deal
t4 f1
deal
deal
deal
deal
deal
deal
deal
deal
w f1
t3 f1
w f1
t7 f1
t2 f1
t4 f1
t1 f1
t6 f1
t6 f1
deal
deal
deal
deal
w f1
deal
deal
deal
deal
deal
deal
deal
t6 f1
t5 f1
deal
deal
deal
w f1
t4 f1
t2 f1
t5 f1
t3 f1
t2 f1
deal
deal
deal
deal
deal
deal
deal
w f1
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f1
deal
deal
w f1
t5 f1
t5 f1
deal
deal
deal
deal
w f1
deal
deal
w f1
deal
t5 f1
deal
t7 f1
deal
deal
deal
deal
t3 f1
deal
w f1
t2 f1
w f1
deal
w f1
t5 f1
t3 f1
t7 f1
t5 f1
t2 f1
t6 f1
t3 f1
t7 f1
expect won
