# A win at Sultan.
game: sultan
options: divan=8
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
w f7
w f6
deal
w f4
deal
deal
deal
deal
deal
deal
deal
deal
w f7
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
w f6
deal
deal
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
w f8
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
w f8
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f9
deal
deal
w f9
deal
deal
w f8
deal
deal
deal
w f7
deal
deal
deal
deal
deal
deal
w f3
deal
w f8
deal
deal
deal
deal
w f1
c7 f1
deal
deal
deal
deal
deal
w f7
deal
deal
deal
deal
deal
deal
deal
w f6
deal
deal
deal
deal
deal
deal
deal
w f9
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
w f7
deal
w c7
deal
deal
deal
w f1
c3 f1
c8 f1
w c3
w f3
deal
w f6
w f6
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f4
deal
deal
c7 f4
w f4
deal
deal
deal
w f9
deal
deal
deal
deal
w f2
c5 f6
w c5
w c7
deal
deal
w f1
c2 f1
w f1
w c2
deal
deal
w f7
c4 f7
w c4
deal
w f9
deal
deal
w c8
w f2
deal
deal
deal
deal
w f7
c5 f7
w c5
deal
w f7
deal
w f7
deal
deal
deal
w f6
deal
deal
w f2
c1 f2
c3 f2
deal
deal
deal
deal
deal
w f3
deal
w f3
deal
deal
deal
w c1
deal
w f4
deal
w c3
deal
w f6
w f6
c8 f6
c1 f6
c2 f6
deal
deal
deal
w c1
deal
w f7
deal
w c2
deal
deal
w f9
w f9
w f9
c1 f9
deal
deal
deal
w f9
deal
deal
deal
deal
w f3
c2 f3
deal
w c2
w f2
deal
w f8
w c1
w c8
deal
w f3
c6 f3
w c6
w f8
c4 f8
deal
w f4
c8 f8
w f3
c3 f4
deal
w f2
c1 f2
c7 f2
w c1
w c3
w c4
deal
w f8
w c7
w f8
c7 f8
deal
w f8
deal
deal
w f4
c2 f4
c3 f4
c6 f4
c4 f4
deal
w f3
c1 f3
c5 f3
deal
w f9
w f9
expect won
