# A win at Interchange, from an arranged position.
game: interchange
options: redeals=0
s: [KS] [KC] [QH] [QS] [KC] [KH] [KH] [JS] [JD] [QD] [QH] [KD] [8S] [JH] [JH] [QC] [10C] [QC] [10H] [JD] [9H] [JS] [KS] [KD] [10S] [7H] [JC] [JC] [10S] [6D] [QS] [QD] [10D] [9C] [9D] [8C] [9S] [8D] [6D] [9H] [7C] [4S] [9C] [10C] [8H] [4S] [8H] [10H] [7C] [7D] [8C] [10D] [6H] [5H] [4D]
w:
f1:
f2:
f3:
f4:
f5:
f6:
f7:
f8:
t1: 6H [5S] 5D [3H] AD [2H] 2D
t2: 6C [9D] 7D [6C] AS [AS] 3S
t3: 9S [2C] 6S [3C] 5C [2S] 3S
t4: 5C [7S] 4C [4C] 3C [AC] AH
t5: 8S [8D] 5D [2H] 4D [2C] AH
t6: 3D [7S] 6S [4H] 2D [3H] AD
t7: 5H [4H] 5S [7H] 2S [3D] AC
t4 f1
t4 f2
t5 f3
t6 f4
t7 f5
t5 f2
t1 f4
t1 f1
t1 f6
t6 f1
t6 f6
t7 f4
t5 f4
t5 f3
t1 f3
t6 f1
t4 f2
t5 f4
t7 t2
t4 f2
deal
w t1
deal
w f1
deal
w f1
t7 f1
t7 t6
t7 f3
t7 f3
deal
deal
deal
w t5
deal
deal
deal
w f1
deal
w t6
t2 t6 2
t2 f7
t2 f8
t6 f7
t3 f7
t3 f8
t6 f8
t6 f7
t3 f2
t3 t4
t6 f7
t3 f7
t3 f5
t4 f5
t4 f5
t6 t4
t6 f7
t6 f6
t1 f6
t1 f6
t1 t4
t1 f3
t2 f2
deal
deal
deal
deal
w f8
t4 f8
t4 f8
t4 f8
t4 f5
deal
w f2
deal
w f1
deal
w f4
t2 f4
t5 t2 2
t5 f7
deal
w f4
deal
w f7
deal
w f2
w f2
w f2
deal
w f4
deal
deal
w f4
deal
deal
deal
w f6
t2 f6
t2 f6
t2 f6
t2 f5
deal
w f7
deal
w f2
deal
deal
w f3
deal
deal
w t1
deal
w t2
deal
w f7
deal
deal
w f4
deal
w f1
deal
deal
deal
deal
w f1
deal
deal
w f8
t3 f8
deal
w t3
deal
deal
w t1
deal
w t1
deal
deal
w t4
deal
w t5
deal
w t6
deal
w t2
w t2
w t4
w t4
w t6
f2 t6
w t6
deal
w f1
t4 t5 2
t4 f1
deal
w t4
w t4
f1 t7
f1 t7
f1 t7
f1 t5
w t5
w f8
t2 f8
t2 f7
w f2
w f8
t2 f7
w f4
w t6
w f3
t5 f3
w f1
w f5
w f5
w f6
t1 f6
t1 f6
t1 f4
t3 f6
t5 f3
t5 f1
t6 f5
t6 f5
t6 f5
t4 f2
t6 f5
t4 f2
t6 f5
t7 f3
t5 f1
t7 f3
t5 f1
t7 f3
deal
w f8
expect won
