# A win at Bobby.
game: bobby
seed: 2
deal
deal
deal
w f2
w f2
w f2
deal
deal
deal
w f1
w f2
deal
deal
w f1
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
w f1
w f2
deal
w f2
deal
w f1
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
deal
deal
deal
deal
w f1
deal
deal
deal
deal
w f1
w f1
deal
deal
deal
deal
w f2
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
w f2
deal
w f2
deal
w f1
deal
deal
deal
w f1
w f2
w f2
w f1
deal
deal
w f1
w f1
deal
w f1
deal
w f2
w f2
deal
w f1
deal
w f2
deal
deal
deal
deal
w f1
deal
w f2
w f2
deal
deal
w f2
deal
deal
w f1
w f1
deal
w f1
w f1
deal
w f1
deal
w f2
w f2
w f2
deal
w f1
deal
deal
w f2
w f2
expect won
