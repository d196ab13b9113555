# A win at Wasatch.
game: wasatch
seed: 4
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
w f1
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
w f1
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
w f1
deal
deal
deal
deal
deal
w f1
deal
deal
w f1
deal
deal
deal
w f1
w f1
deal
deal
deal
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
deal
deal
deal
deal
deal
w f1
deal
deal
deal
w f1
w f1
deal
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
deal
deal
deal
w f1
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
w f1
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
w f1
deal
deal
w f1
w f1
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
w f1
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
w f1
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
w f1
deal
deal
w f1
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
w f1
deal
w f1
deal
deal
deal
deal
w f1
deal
deal
deal
w f1
deal
w f1
w f1
w f1
w f1
deal
w f1
w f1
expect won
