# A win at Wall.
game: wall
seed: 2
w3 w1
w2 w1
w1 t43 3
w3 w1
w2 w1
w1 t36 3
w3 w1
w2 w1
w1 t29 3
w3 w1
w2 w1
w1 t22 3
w3 w1
w2 w1
w1 t14 3
w2 t7
w1 r4
w3 t8
w3 w1
w2 w1
w1 r7 2
deal
w3 w1
w2 w1
w1 r6 2
deal
w3 w1
w2 w1
w1 r5 2
deal
w3 w1
w2 w1
w1 r8 3
expect won
