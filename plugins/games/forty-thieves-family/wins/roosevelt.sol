# A win at Roosevelt, from an arranged position.
game: roosevelt
s: [QH] [KD] [KH] [KH] [QS] [QC] [JC] [7H] [KS] [8H] [9C] [KC] [2H] [8S] [5C] [6H] [10S] [QH] [8D] [JH] [10S] [9S] [7C] [JD] [QS] [9D] [JD] [8S] [JC] [4S] [7D] [4H] [QD] [KS] [8C] [8H] [2S] [9H] [7S] [9C] [7D] [QD] [8D] [10C] [JH] [10H] [10C] [JS] [4H] [9D] [8C] [3S] [2C] [3C] [KC] [10H] [6D] [6S] [4C] [7S] [10D] [7H] [3C] [6S] [KD] [2D] [5S] [6C] [9S] [9H] [10D] [2C] [JS] [5D] [AS] [6C]
w:
f1:
f2:
f3:
f4:
f5:
f6:
f7:
f8:
t1: 2D AC AH AS
t2: 3H 3D 5S AH
t3: 4C 2H 3H 4D
t4: 5D 3S 5C 2S
t5: AC 5H 5H 3D
t6: 7C AD 4S AD
t7: 6H QC 4D 6D
t1 f1
t1 f2
t1 f3
t2 f4
t6 f5
deal
deal
w f6
t4 f1
t2 t7
t3 t7
t3 t6
t3 f2
t5 t3
t6 f2
t6 t5
t6 f7
t1 f5
t2 f5
t4 t1
t4 f1
t5 f1
t7 f5
t7 f1
t7 t6
t7 t1
t4 f5
w t4
t5 t4
f1 t6
f1 t4
t2 t4
t5 t2
t5 f8
t7 t5
t1 t6
t1 t7
deal
w t1
deal
deal
w f3
deal
deal
deal
deal
deal
deal
w f7
t3 f7
t6 f7
t1 f7
w t1
t3 t2
w t3
t4 t2
t4 f1
t1 f1
w t1
deal
deal
deal
w f3
w f1
deal
deal
deal
w f1
deal
w f3
t7 f3
t3 f3
w t3
deal
deal
w f5
t6 t7
t6 f7
t6 f3
w t6
t1 t3
w t1
t6 t1
w t6
t5 t6
w t5
deal
deal
deal
deal
w f8
w f8
deal
deal
w f3
deal
deal
w f2
t4 f2
deal
deal
deal
deal
w t6
deal
w t6
t5 t6
w t5
deal
w t3
deal
deal
w f5
deal
deal
w t3
w f3
f7 t3
t7 t3
t7 f2
w t7
w f3
w t7
t5 t7
w t5
f7 t1
f7 t3
w t3
deal
deal
w f6
t3 f6
t3 f7
t1 f7
deal
deal
w t5
f5 t5
t4 t5
w t4
f1 t4
f2 t4
t3 t4
t3 f7
t3 f1
deal
deal
deal
deal
w f5
deal
deal
w f3
w f6
t4 f6
t1 f6
t4 f2
t1 f2
w t1
t4 f6
t4 f2
w t4
t3 f5
t6 f2
t7 f2
deal
w f1
t3 f1
t3 t7
w t3
w t6
t4 t3
w t4
f3 t3
deal
deal
w f5
t7 f5
w f5
w t7
w t3
deal
deal
deal
deal
deal
w f1
w t3
deal
w f2
deal
w t3
w t3
deal
w f2
deal
deal
w t3
deal
w t3
t1 t3
w t1
deal
deal
w f4
t2 f4
t2 f8
t3 f4
t2 f4
t3 f8
t3 f4
w f6
t5 f8
t3 f8
t5 f7
t3 f7
t5 f8
t5 f7
w t2
w t5
w f1
t5 f1
t3 f6
t1 f6
t3 f7
t2 f7
t3 f3
t3 f5
t3 f1
deal
deal
deal
deal
deal
w f4
w t1
w f4
w f8
t6 f4
t6 f8
t7 f4
t6 f4
t7 f6
t7 f7
deal
w f8
t6 f3
t6 f5
deal
w f8
w f3
t4 f8
deal
w f6
t1 f6
deal
deal
w f2
deal
w f7
deal
w f4
w f4
expect won
