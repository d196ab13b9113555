# A win at Tam O'Shanter, from an arranged position.
game: tam-o-shanter
s: [KS] [JD] [KD] [QD] [QS] [9H] [10H] [10C] [9C] [KC] [QC] [JC] [8D] [4S] [5H] [JH] [7H] [10S] [9D] [6D] [6H] [7C] [9S] [8H] [7S] [10D] [KH] [8C] [JS] [5D] [QH] [3D] [3C] [7D] [5S] [4C] [5C] [8S] [AS] [6C] [2C] [3H] [4H] [AC] [4D] [AD] [2H] [2D]
f1:
f2:
f3:
f4:
t1: 6S
t2: 2S
t3: 3S
t4: AH
t4 f1
deal
t3 f2
t2 f1
t3 f1
t4 f1
t2 f2
deal
t3 f2
t2 f2
t1 f3
t4 f3
deal
t2 f4
t4 f1
t1 f1
t1 f4
deal
t4 f3
t3 f1
t3 f1
t1 f3
t2 f2
t1 f2
deal
t3 f3
t1 f4
deal
t4 f2
deal
t1 f2
t4 f3
t3 f3
deal
t2 f1
t3 f1
t2 f2
deal
t4 f3
t3 f4
t1 f1
t2 f4
t1 f4
t4 f4
t3 f2
t4 f2
t1 f4
deal
t2 f1
t2 f1
t4 f3
t2 f2
deal
t3 f4
t3 f2
t1 f3
t2 f4
t1 f3
t4 f3
deal
t4 f3
t3 f4
t1 f4
t2 f4
expect won
