# A win at Half Klondike.
game: half-klondike
seed: 1
t1 f1
t2 t3
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f2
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
deal
deal
deal
deal
w f2
deal
deal
deal
w f2
t2 f2
deal
deal
deal
deal
deal
deal
deal
w f2
deal
deal
deal
deal
deal
deal
w f2
deal
deal
deal
w f2
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f2
deal
deal
w t1
deal
deal
deal
w t1
t3 t1 2
t4 t3
t3 t2 2
deal
deal
deal
deal
deal
w t3
deal
deal
deal
deal
w t2
t4 t2
t4 f1
deal
w f1
w f1
deal
w f1
deal
w f1
t3 f1
t3 f2
t1 f2
t4 f1
t2 f1
t1 f1
t2 f2
t1 f2
t2 f1
t1 f1
t2 f2
expect won
