# A win at Robin, from an arranged position.
game: robin
s: [KD] [QC] [QD] [QS] [KC] [KD] [QS] [QD] [KH] [10C] [10D] [KH] [QC] [9S] [10S] [JS] [KC] [9S] [9D] [JC] [10D] [KS] [QH] [QH] [KS] [JD] [JH] [10H] [JC] [JS] [9C] [10H] [10S] [9D] [8H] [8D] [8D] [10C] [9C] [6H] [8H] [5D] [JH] [7S] [9H] [7H] [8S] [JD] [9H] [8S] [7C] [6D] [8C] [8C] [5H] [7D] [7D] [6H] [7S] [5S] [7C] [7H] [6C] [6S] [4S] [5C] [4C] [3D] [3C] [4C] [4S] [6S] [2D] [4H] [5H] [6C] [3S] [3C] [4H] [2H] [2C] [5D] [4D] [2S] [6D] [3H] [5S] [3S] [AC] [5C] [AD] [4D]
w:
f1:
f2:
f3:
f4:
f5:
f6:
f7:
f8:
t1: AS
t2: 3D
t3: AH
t4: AD
t5: 3H
t6: 2D
t7: AH
t8: AC
t9: AS
t10: 2S
t11: 2C
t12: 2H
t1 f1
t3 f2
t4 f3
t6 f3
t2 f3
t7 f4
deal
w f3
t8 f5
t9 f6
t10 f1
deal
w f7
t11 f5
t12 f2
t5 f2
deal
w t1
deal
w f8
deal
w f1
deal
w t2
deal
w t3
deal
w t4
deal
w f6
deal
w t2
deal
w f3
t4 f3
deal
w f8
deal
w f4
t3 f4
deal
w f2
deal
w f5
deal
w f6
deal
w t3
deal
w f2
deal
w f4
deal
w f7
deal
w t4
deal
w f1
t2 t5
t2 f1
deal
w f5
t1 f5
deal
w f8
deal
w f7
t5 f7
deal
w f8
deal
w f8
t3 f5
deal
w f6
deal
w t1
deal
w f8
deal
w t2
deal
w f5
deal
w f6
t4 f6
deal
w f6
deal
w f2
t2 f2
deal
w f3
deal
w t2
deal
w f4
deal
w f5
deal
w t3
deal
f6 t2
w t2
deal
w f8
deal
t2 t4
t2 f6
w f6
deal
w t5
deal
w t6
f5 t5
t2 t5
deal
t5 t9
t5 f5
w t5
deal
w t2
deal
w t7
t1 f1
deal
w f1
t5 f1
deal
w t8
deal
w f7
t4 f7
t9 f7
deal
w f2
deal
w f4
t5 f2
t2 f4
deal
w f5
deal
w f5
deal
w f3
deal
w f7
deal
w f4
t3 f8
deal
w f3
t7 f4
deal
w t6
deal
w f2
t8 f2
deal
w f8
deal
w t2
deal
w f5
t6 t2 2
deal
w f4
deal
w f4
deal
w t3
t2 t3 3
deal
w t1
deal
w f2
f5 t4
deal
w f4
deal
w t2
deal
w f3
t3 t5
t3 f3
deal
w f5
deal
w f7
deal
w f1
t5 f1
t3 f1
t3 t5
t4 t5
deal
w t3
deal
w t6
t5 t6 2
deal
w t4
deal
w f6
t4 f6
t6 t4
t6 t7
t6 f6
deal
w f5
deal
w f2
deal
w f7
t7 f7
deal
w f8
t4 f8
deal
w f4
deal
w f3
deal
w f1
t1 f1
deal
w f3
deal
w t1
f2 t1
t2 t1
deal
t1 t4
w f6
t4 f6
t1 f2
deal
w f7
deal
w f8
t3 f5
deal
w f7
t1 f8
expect won
