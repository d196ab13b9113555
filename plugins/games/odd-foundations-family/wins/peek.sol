# A win at Peek.
game: peek
options: draw=3 redeals=unlimited
seed: 2
deal
deal
deal
deal
r2 f1
r2 f1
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
r2 f1
w f1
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
w f2
r4 f2
w f1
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
w f3
r3 f3
deal
deal
deal
deal
deal
w f4
deal
w f3
r1 f4
r1 f1
r1 f2
deal
deal
w f1
r3 f2
r3 f1
r3 f2
deal
deal
deal
w f4
deal
deal
deal
w f2
deal
deal
w f1
w f3
w f2
deal
deal
w f2
deal
deal
deal
deal
w f3
r1 f4
deal
w f2
deal
w f4
deal
w f3
deal
w f3
w f3
w f4
deal
w f2
deal
deal
w f3
w f3
w f4
deal
w f4
w f3
r4 f4
r4 f3
r2 f4
deal
deal
deal
deal
w f4
w f1
w f4
deal
w f2
w f3
r4 f4
expect won
