# A win at Osmosis.
game: osmosis
options: draw=3 redeals=unlimited
seed: 2
r2 f1
r2 f1
r2 f1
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
w f2
w f2
deal
deal
r4 f2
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
w f3
r1 f3
deal
deal
w f1
deal
deal
w f1
deal
r1 f1
r1 f2
deal
w f4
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
w f3
deal
deal
deal
w f3
r3 f4
deal
deal
deal
deal
deal
deal
w f1
r3 f2
r3 f1
r2 f3
deal
w f4
w f2
r1 f3
deal
deal
w f1
w f2
r3 f2
deal
deal
w f2
deal
w f3
deal
w f2
r4 f3
r4 f4
deal
w f3
w f4
w f4
w f3
deal
w f4
w f3
w f1
w f4
w f4
w f4
w f4
w f3
deal
w f2
r4 f3
w f4
w f4
expect won
