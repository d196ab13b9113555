# A win at Contradance.
game: contradance
seed: 6
deal
deal
deal
deal
deal
w f11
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
w f15
deal
deal
deal
w f10
deal
deal
w f3
deal
w f1
deal
deal
w f1
deal
w f1
deal
w f2
deal
deal
deal
deal
deal
w f11
deal
deal
deal
w f14
deal
w f15
deal
deal
w f12
deal
deal
deal
deal
w f12
deal
deal
deal
deal
w f4
deal
deal
w f10
deal
deal
deal
w f8
deal
deal
w f11
deal
w f12
deal
deal
w f5
deal
deal
w f11
deal
deal
w f9
w f2
deal
w f10
deal
deal
w f5
deal
w f16
deal
w f7
deal
deal
deal
deal
deal
deal
w f1
deal
deal
w f10
deal
deal
deal
deal
deal
w f6
deal
w f3
deal
w f6
deal
w f4
deal
deal
w f16
deal
w f13
w f9
deal
deal
w f13
deal
deal
deal
w f12
deal
deal
w f12
deal
deal
w f10
deal
deal
w f15
deal
deal
deal
w f8
deal
w f11
deal
w f11
deal
w f2
deal
deal
w f14
deal
w f7
w f2
deal
w f2
deal
deal
w f9
deal
deal
deal
deal
w f9
w f9
deal
deal
w f5
deal
w f12
deal
deal
w f5
deal
w f15
deal
w f4
deal
deal
deal
w f3
deal
w f16
w f10
w f9
w f16
w f15
deal
deal
deal
w f6
deal
w f3
w f3
deal
deal
deal
w f6
deal
w f15
deal
w f8
w f4
deal
w f8
deal
w f13
w f13
w f4
deal
deal
w f16
w f16
deal
w f7
deal
w f14
w f14
w f13
w f7
w f14
w f6
w f14
w f8
deal
w f13
deal
w f5
deal
w f7
expect won
