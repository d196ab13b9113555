# A win at Napoleon's Tomb.
game: napoleons-tomb
options: draw=1 redeals=0
seed: 1
w f2
deal
deal
w c2
deal
w f2
w f2
deal
deal
w c1
w c3
deal
deal
w f1
deal
c1 f1
c2 f1
w c1
deal
deal
deal
w c2
deal
w f1
deal
w f1
deal
w c4
deal
deal
w f3
c3 f3
deal
deal
deal
w f1
c1 f3
w c1
w c3
deal
w f1
w f1
c3 f1
w c3
deal
deal
deal
w f2
c4 f2
deal
w f3
deal
w f3
deal
deal
w c4
deal
w f2
deal
c2 f2
deal
deal
w f4
deal
c4 f4
w c2
deal
deal
deal
deal
deal
w f3
w c4
w f3
deal
deal
deal
w f4
deal
w f1
c1 f1
c2 f1
w c1
c4 f1
c3 f1
deal
w c2
deal
deal
w f1
c2 f1
w c2
w c3
w c4
deal
w f1
c2 f1
w c2
w f1
deal
c2 f1
w c2
w f1
deal
deal
w f1
w f4
deal
w f1
c4 f1
deal
deal
w f5
c2 f5
w f5
w f5
w c2
w c4
w f4
w f5
c1 f4
c2 f4
c3 f5
c4 f5
expect won
