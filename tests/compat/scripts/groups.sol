game: storehouse
redeals: 2
s: [AC] [4C] [5C] [6C] [7C] [8C] [9C] [10C] [JC] [QC] [KC] [AD] [2D] [3D] [5D] [6D] [7D] [8D] [9D] [10D] [JD] [QD] [KD] [AH] [2H] [3H] [4H] [5H] [6H] [7H] [8H] [9H] [10H] [JH] [QH] [KH] [AS] [2S] [3S] [4S] [5S] [6S] [KS]
w: 3C
r: [4D] QS
f1: 2C
f2:
f3:
f4:
t1: 9S
t2: 8S 7S
t3: 10S
t4: JS
2 1
1 3 all
10s js
w
d
s
js 2
