# A win at Mumbai, from an arranged position.
game: mumbai
s: [KS] [KC] [KD] [QS] [KS] [KC] [KH] [QD] [KD] [QS] [KD] [JC] [QH] [JC] [QC] [KH] [QC] [9S] [QS] [9S] [KH] [10H] [KS] [KC] [JC] [JH] [JH] [10D] [JD] [10D] [JS] [QD] [10H] [10S] [QH] [JH] [QD] [9D] [9C] [9H] [10C] [JS] [QC] [10S] [JD] [6S] [9D] [10H] [QH] [9D] [8S] [9C] [JD] [7C] [8H] [10S] [8C] [9S] [8S] [10C] [JS] [7D] [8C] [8C] [7S] [8H] [8H] [7H] [6C] [8D] [9C] [7D] [9H] [6H] [9H] [10D] [6C] [6D] [10C] [8D] [8D] [7D] [6H] [5D] [6S] [7S] [6D] [4C] [4S] [7C] [6C] [5D] [4S] [4D] [7C] [7H] [8S] [7H] [4S] [4H] [6H] [6S] [6D] [3H] [5D] [5C] [5H] [4D] [4H] [5C] [5S] [3C] [2C] [4C] [2S] [4C] [5S]
w:
f1:
f2:
f3:
f4:
f5:
f6:
f7:
f8:
f9:
f10:
f11:
f12:
t1: [3H] 2H AC
t2: [3D] 5H 2D
t3: [5S] 3S AC
t4: [4D] 2H AH
t5: [5C] AS AC
t6: [3C] AD AS
t7: [2D] 2S 2H
t8: [3S] 3C AH
t9: [5H] AS 2D
t10: [3S] 2C 3D
t11: [7S] AD 4H
t12: [2C] AD AH
t13: [2S] 3D 3H
t1 f1
t3 f2
t4 f3
t5 f4
t5 f5
t6 f6
t6 f7
t8 f8
t12 f9
t1 f3
t4 f8
t7 f9
t12 f10
t12 f1
deal
deal
deal
t11 t5
t11 f11
t2 f7
t9 f10
t9 f12
w f5
t1 f3
t7 f6
t7 f11
t10 f7
t10 f2
t13 f8
t13 f10
t13 f12
t3 f5
t10 f6
t8 f1
t8 f12
t2 t1
t2 f11
deal
deal
w f4
t4 f7
t6 f2
deal
w f4
w f1
w f2
w t2
t5 f3
t1 f3
t5 f1
deal
w t1
deal
w f2
deal
w f8
deal
w f10
t9 f8
deal
w t4
deal
w t5
deal
w f7
deal
w f9
deal
w f7
deal
deal
deal
w f9
t4 f9
deal
w f5
deal
deal
deal
deal
deal
w f11
deal
w f6
deal
w f10
deal
deal
deal
w f12
t1 f5
t2 f6
t3 f12
deal
w f4
t5 f4
w t1
w f1
w f1
w t2
deal
deal
deal
w f5
deal
w f11
deal
w f3
w f5
w f10
w f5
w f3
w f8
w f6
deal
w f7
t2 f8
t11 f6
deal
w f7
deal
t1 t2
deal
deal
w f11
deal
w f2
t2 f2
w t1
deal
w t3
deal
deal
w f9
w t3
deal
w t1
deal
w f10
w f10
deal
deal
deal
w f4
deal
w f9
deal
w f3
t1 f3
deal
w f8
deal
deal
w f1
t3 f8
deal
deal
w f11
w f2
w t2
w f11
w f1
t1 f1
deal
deal
deal
w f6
deal
w f5
deal
deal
deal
deal
w f4
w f9
w f5
w f4
deal
w t5
deal
w f2
w f2
deal
deal
w f7
t3 f7
t5 f7
deal
w t3
deal
w f3
deal
deal
w f12
t2 f12
w f10
w f12
deal
deal
deal
w t1
deal
w f5
deal
deal
w f9
deal
w f4
w f4
deal
w f11
deal
deal
w f3
w f7
w t2
w t1
t3 f3
deal
w t3
w t3
deal
deal
w f8
w t4
deal
deal
deal
w f10
deal
deal
w f11
w f10
w t6
w f10
deal
deal
deal
deal
deal
deal
w f9
deal
deal
w f6
deal
deal
w f12
t2 f6
t1 f11
t4 f12
t3 f6
t6 f12
w f5
w f3
w f5
w t4
w f1
w f8
w f9
t3 f8
deal
deal
deal
deal
w f2
deal
w f9
deal
w f4
w f1
w f8
w f2
t1 f4
t4 f1
deal
w f7
deal
w f6
deal
deal
w f11
w f10
deal
w f9
deal
w f2
deal
deal
w f12
w f6
deal
w f11
deal
w f4
deal
w f12
expect won
