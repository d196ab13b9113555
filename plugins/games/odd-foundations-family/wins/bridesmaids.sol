# A win at Bridesmaids.
game: bridesmaids
seed: 2
deal
w f1
deal
deal
deal
w f1
deal
deal
w f2
deal
deal
w f1
deal
deal
w f3
deal
deal
deal
w f4
deal
w f2
deal
deal
w f1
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
w f1
deal
w f2
deal
w f1
deal
deal
w f1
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
deal
deal
w f3
w f3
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
w f4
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
w f1
deal
deal
w f1
deal
w f3
deal
w f4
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
deal
w f2
w f2
deal
deal
deal
w f3
w f2
deal
deal
deal
deal
w f4
w f3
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
w f4
w f2
deal
deal
deal
deal
deal
w f3
w f3
deal
deal
w f4
deal
deal
deal
deal
deal
w f3
deal
w f2
deal
deal
w f3
w f4
deal
deal
w f4
w f1
w f1
deal
deal
w f4
deal
w f2
deal
deal
w f3
w f2
w f4
deal
w f3
w f4
w f4
expect won
