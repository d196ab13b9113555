# A win at Auld Lang Syne. Wins are so rare that its cards are arranged.
game: auld-lang-syne
s: [KS] [KH] [KD] [KC] [QS] [QH] [QD] [QC] [JS] [JH] [JD] [JC] [10S] [10H] [10D] [10C] [9S] [9H] [9D] [9C] [8S] [8H] [8D] [8C] [7S] [7H] [7D] [7C] [6S] [6H] [6D] [6C] [5S] [5H] [5D] [5C] [4S] [4H] [4D] [4C] [3S] [3H] [3D] [3C]
f1: AC
f2: AD
f3: AH
f4: AS
t1: 2C
t2: 2D
t3: 2H
t4: 2S
t4 f1
t3 f2
t2 f3
t1 f4
deal
t4 f1
t3 f2
t2 f3
t1 f4
deal
t3 f1
t4 f2
t2 f3
t1 f4
deal
t4 f1
t3 f2
t2 f3
t1 f4
deal
t4 f1
t3 f2
t2 f3
t1 f4
deal
t4 f1
t3 f2
t2 f3
t1 f4
deal
t4 f1
t3 f2
t2 f3
t1 f4
deal
t4 f1
t3 f2
t2 f3
deal
t1 f1
t4 f2
t3 f3
t1 f4
t2 f4
deal
t4 f1
t3 f2
t2 f3
t1 f4
deal
t4 f1
t3 f2
t1 f3
t2 f4
deal
t4 f1
t3 f2
t2 f3
t1 f4
expect won
