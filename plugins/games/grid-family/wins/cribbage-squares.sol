# A win at Cribbage Squares, from an arranged position.
game: cribbage-squares
s: [9S] [KH] [3H] [9D] [5S] [8S] [7D] [3S] [3D] [KD] [4H] [3C] [QD] [5C] [6C] [10C] 9C
t1:
t2:
t3:
t4:
t5:
t6:
t7:
t8:
t9:
t10:
t11:
t12:
t13:
t14:
t15:
t16:
x: [7C] [JC] [2H] [AC] [KC] [10H] [JD] [2D] [QH] [4C] [6D] [4S] [6S] [9H] [AH] [AS] [AD] [5D] [QC] [2S] [JS] [5H] [QS] [7S] [4D] [7H] [2C] [6H] [KS] [8H] [JH] [8D] [8C] [10D] [10S]
s t1
s t16
s t2
s t4
s t12
s t3
s t6
s t8
s t7
s t11
s t5
s t9
s t10
s t13
s t15
s t14
expect won
