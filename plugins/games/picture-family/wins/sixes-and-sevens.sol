# A win at Sixes and Sevens.
game: sixes-and-sevens
seed: 1
c1 f1
c3 f5
c4 f1
c5 f9
w c1
deal
deal
deal
w c3
w c4
deal
deal
w f9
w f9
deal
deal
deal
deal
deal
w f12
deal
deal
deal
w f4
deal
w f5
deal
w f2
deal
w f2
deal
deal
deal
deal
deal
deal
deal
w c5
deal
deal
deal
w f2
deal
w f16
deal
w f10
c3 f10
deal
deal
deal
w f9
deal
w f3
deal
w f12
w f12
deal
w f7
deal
deal
w c3
deal
w f12
deal
w f3
c6 f3
c3 f3
w c3
deal
w c6
deal
w f13
deal
w f4
c4 f4
deal
w f11
deal
deal
w c4
deal
deal
deal
w f16
deal
w f7
w f7
c8 f7
w c8
deal
w f3
deal
w f13
w f13
c6 f13
w c6
w f4
deal
deal
w f4
c2 f4
deal
w f7
deal
deal
w c2
deal
w f11
c5 f11
w f11
c8 f11
w c5
w c8
w f3
w f12
deal
deal
deal
w f1
c1 f1
w c1
w f1
c8 f1
w c8
deal
w f14
c5 f14
w c5
w f10
c6 f10
w c6
w f9
w f16
c4 f16
c5 f16
c8 f10
w c4
w c5
deal
w f15
deal
deal
deal
deal
w f7
deal
deal
deal
w f8
deal
w c8
deal
w f14
deal
w f6
c2 f6
deal
w f6
deal
w c2
deal
w f2
c6 f2
c2 f2
w c2
w c6
w f14
deal
w f5
deal
w f6
c6 f6
c7 f6
w c6
w f14
w f8
w f5
c6 f8
c5 f8
w f8
c1 f8
c8 f5
c4 f5
deal
w f13
deal
w f15
c2 f15
c3 f15
c9 f15
expect won
