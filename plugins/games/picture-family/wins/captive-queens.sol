# A win at Captive Queens.
game: captive-queens
seed: 1
deal
deal
deal
deal
deal
w f1
deal
deal
w f5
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
deal
deal
w f3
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
deal
w f9
deal
w f1
deal
w f7
deal
w f7
deal
deal
w f4
deal
deal
deal
w f8
deal
w f10
deal
w f11
deal
w f12
deal
deal
deal
w f1
deal
deal
w f4
deal
deal
w f7
deal
deal
w f3
deal
w f1
deal
deal
w f6
deal
deal
w f5
deal
w f7
deal
w f2
deal
deal
w f5
deal
deal
deal
deal
deal
w f4
deal
deal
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
deal
deal
w f6
deal
w f1
deal
deal
w f1
deal
w f5
deal
w f2
deal
w f4
deal
w f3
w f3
w f5
deal
w f7
deal
deal
deal
w f8
deal
w f5
deal
w f6
deal
w f7
deal
deal
w f2
deal
deal
w f2
deal
w f4
deal
w f3
deal
deal
w f6
deal
w f6
deal
w f8
w f8
w f8
w f2
expect won
