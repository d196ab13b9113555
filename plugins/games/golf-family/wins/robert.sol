# A win at Robert, from an arranged position.
game: robert
redeals: 2
s: [3H] [KH] [AC] [JD] [QC] [QD] [JS] [10C] [2S] [3S] [3D] [JC] [5D] [4H] [2D] [KD] [4C] [AD] [4D] [5S] [7C] [8C] [6C] [9H] [3C] [KC] [QH] [6H] [2C] [AS] [10S] [JH] [6S] [5C] [10H] [9C] [10D] [7S] [KS] [AH] [8H] [QS] [2H] [9S] [6D] [7H] [9D] [8D] [4S] [8S] [5H]
w:
f1: 7D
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
w f1
deal
w f1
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
w f1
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
w f1
w f1
deal
deal
w f1
w f1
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
w f1
w f1
deal
deal
deal
w f1
deal
deal
deal
deal
w f1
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
w f1
deal
w f1
deal
w f1
deal
w f1
deal
deal
deal
w f1
w f1
w f1
deal
w f1
w f1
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
deal
w f1
deal
deal
w f1
w f1
deal
deal
w f1
w f1
w f1
w f1
w f1
deal
w f1
w f1
expect won
