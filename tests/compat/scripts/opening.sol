game: storehouse
seed: 7
redeals: 2
s: [QC] [QD] [8S] [5D] [JC] [8C] [10D] [KC] [AD] [QS] [5S] [9H] [5H] [7D] [AS] [6C] [KH] [AH] [8H] [3H] [3D] [6H] [JD] [9C] [AC] [6S] [8D] [QH] [3C] [9S] [10S]
w:
r: [4H] [10H] [KS] [6D] [4S] [7H] [9D] [KD] [JS] [10C] [7C] [4C] 7S
f1: 2C
f2: 2D
f3: 2H
f4: 2S
t1: 4D
t2: 5C
t3: JH
t4: 3S
