# A win at Precedence.
game: precedence
seed: 31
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
deal
w f3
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
w f3
deal
deal
deal
deal
w f2
deal
deal
deal
w f4
deal
w f1
deal
deal
w f5
w f6
w f5
deal
deal
deal
w f3
deal
deal
w f1
deal
deal
w f1
w f5
deal
w f5
deal
deal
w f5
w f2
deal
w f1
deal
w f7
deal
w f8
deal
w f2
deal
deal
deal
deal
w f4
deal
w f7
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
deal
deal
deal
deal
deal
w f8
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
deal
deal
deal
w f5
deal
w f6
deal
w f1
deal
w f5
deal
w f1
deal
deal
w f5
deal
deal
w f7
deal
w f8
deal
w f2
deal
deal
deal
w f7
deal
w f6
deal
w f1
deal
deal
w f1
deal
deal
w f2
deal
deal
deal
w f5
deal
deal
deal
w f7
w f7
deal
deal
w f8
deal
w f3
deal
deal
w f1
deal
w f6
deal
w f4
deal
w f5
deal
deal
w f8
w f1
deal
deal
w f6
deal
deal
w f8
w f1
deal
deal
deal
deal
w f3
w f7
deal
w f4
deal
w f2
w f2
deal
deal
deal
deal
deal
w f2
deal
deal
w f2
deal
w f1
deal
deal
w f2
w f5
w f3
deal
deal
w f2
deal
w f2
deal
w f7
deal
deal
deal
deal
deal
deal
w f5
deal
w f5
deal
deal
deal
w f6
deal
w f8
deal
w f8
deal
w f4
deal
deal
deal
deal
deal
deal
w f6
deal
w f7
deal
deal
deal
deal
deal
deal
deal
deal
w f8
deal
w f3
deal
deal
deal
deal
deal
w f3
deal
deal
deal
w f7
deal
w f3
deal
w f4
w f4
w f4
deal
deal
deal
deal
deal
w f8
deal
w f3
deal
w f4
deal
w f6
w f6
w f3
w f4
deal
w f3
w f3
deal
w f7
w f7
deal
w f4
deal
w f8
w f8
w f6
deal
w f4
deal
w f6
w f6
deal
w f8
deal
w f4
expect won
