# A win at Lady Betty, from an arranged position.
game: lady-betty
s: [KH] [QS] [JC] [KC] [7D] [QC] [JS] [QH] [JD] [6S] [QD] [9S] [KS] [8D] [3H] [9D] [10H] [10C] [10S] [3S] [6C] [8S] [8H] [KD] [9H] [7S] [4C] [5S] [6H] [2D] [2S] [7C] [5H] [5C] [8C] [JH] [9C] [4H] [5D] [7H] [6D] [AD] [2C] [3C] [4S] [4D] [10D] [2H] [AH] [AC] [3D] [AS]
w:
f1:
f2:
f3:
f4:
t1:
t2:
t3:
t4:
t5:
t6:
deal
w f1
deal
w t1
deal
w f2
deal
w f3
deal
w f3
deal
w t2
deal
w t3
deal
w t4
deal
w t5
deal
w f2
t5 f2
deal
w f4
deal
w t5
deal
w t6
deal
w t5
deal
w t5
deal
w t2
deal
w t2
deal
w t2
deal
w t6
deal
w t6
deal
w t2
deal
w f1
deal
w f4
deal
w t2
deal
w t2
deal
w f2
deal
t1 f4
w t1
deal
t3 f4
w t1
deal
w t3
deal
w t1
deal
w t3
deal
w t3
deal
w f1
deal
t4 f1
t2 f1
w t4
deal
w t4
deal
w t4
deal
w t4
deal
w f3
deal
w t4
deal
t5 f3
t6 f3
t2 f3
t6 f2
t3 f2
t2 f2
t2 f2
t6 f3
w t6
deal
w t2
deal
w t6
deal
w f1
deal
w t6
deal
t1 f3
t1 f3
t1 f1
t3 f1
t2 f1
w t1
deal
t5 f4
w t1
deal
w t3
deal
w t4
deal
t5 f4
w t5
deal
w t3
deal
w t5
deal
t4 f4
t4 f4
t4 f4
t4 f3
t2 f3
t2 f2
t4 f2
t4 f1
t1 f1
t3 f2
t3 f2
t1 f3
w f3
t5 f1
t5 f2
t2 f4
t6 f4
t6 f4
t3 f4
t6 f1
expect won
