# A win at Valentine, from an arranged position.
game: valentine
s: [7D] [8D] [9D] [10D] [JD] [QD] [KD] [7S] [8S] [9S] [10S] [JS] [QS] [KS] [AH] [2H] [3H] [AC] [2C] [3C] [AD] [2D] [3D] [4D] [5D] [6D] [AS] [2S] [3S] [7H] [8H] [9H] [10H] [JH] [QH] [KH] [7C] [8C] [9C] [10C] [JC] [QC] [KC] [4S] [5S] [6S] [4H]
w: 5H
t1: 6C
t2: 5C
t3: 4C
t4: 6H
w t4
t2 t1
t2 t4
t3 t1
t3 t2
t3 t2
deal
w t3
deal
w t3
deal
w t3
deal
w t3
deal
w t3
deal
w t3
t1 t3 3
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t1
t4 t1 3
t4 t2
t4 t2
t4 t2
deal
w t4
deal
w t4
deal
w t4
deal
w t4
deal
w t4
deal
w t3
deal
w t3
deal
w t3
deal
deal
t3 t2
t2 t1 2
t2 t3
t2 t3
deal
w t2
t3 t4 3
t3 t2
t2 t4 3
t2 t3
t2 t3
t2 t3
t2 t3
t2 t3
t2 t3
deal
w t2
deal
w t2
deal
w t2
deal
w t2
deal
w t2
deal
w t2
deal
w t2
deal
w t2
deal
w t2
t1 t2 3
t1 t4
t1 t4
t1 t4
t1 t4
t1 t4
t1 t4
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t3
deal
w t3
deal
w t3
deal
w t3
deal
w t3
deal
w t3
expect won
