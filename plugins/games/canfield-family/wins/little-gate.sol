# A win at Little Gate, from an arranged position.
game: little-gate
s: [KS] [KH] [JD] [KD] [QD] [QS] [JH] [9H] [10H] [10C] [QH] [9C] [KC] [JC] [8D] [4S] [7D] [10D] [10S] [9D] [6D] [3S] [7C] [9S] [8H] [8C] [JS] [6H] [5D] [QC] [3D] [6C] [7H] [5S] [7S] [5C] [5H] [4H]
w:
r1: AS 3H 2D 4C 3C
r2: 8S 2C 4D AD AH
f1:
f2:
f3:
f4:
t1: AC
t2: 2S
t3: 6S
t4: 2H
t1 f1
r2 f2
t4 f2
r2 f3
r1 f3
r1 f2
r1 f4
t2 f4
r2 f1
t1 f1
t4 f1
deal
w f2
deal
w f2
deal
w f1
deal
deal
deal
w t1
t3 t1
deal
w f1
deal
w f3
t2 f3
deal
deal
w f3
deal
w t2
deal
deal
deal
deal
deal
w f1
deal
w f4
deal
w f3
t3 t2
w t3
w f1
deal
deal
deal
t2 t4
t2 f2
deal
w f3
deal
w f4
t4 f4
t1 f4
t2 f4
t1 f2
t3 f2
t1 f4
t3 f4
t2 f4
t3 f4
deal
w f3
t1 f3
deal
t4 f3
deal
deal
w f1
deal
deal
w f1
deal
deal
w f2
w f2
t4 f1
t2 f1
t2 f1
deal
w f2
t4 f2
deal
w f4
deal
deal
deal
w f3
w t1
w f3
t1 f3
deal
w f2
deal
w f4
expect won
