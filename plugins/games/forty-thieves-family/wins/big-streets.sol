# A win at Big Streets, from an arranged position.
game: big-streets
s: [KS] [KD] [QS] [QC] [KC] [KH] [QD] [KC] [QS] [KS] [KD] [KC] [JS] [QH] [KD] [10H] [KH] [JC] [QC] [10S] [9S] [KS] [QS] [9S] [KH] [QH] [10H] [10S] [JH] [JH] [QD] [10D] [JD] [10D] [JD] [QD] [10H] [10S] [JH] [10C] [9D] [9C] [JC] [10C] [JS] [QC] [JD] [6S] [9D] [QH] [9D] [8S] [9C] [8H] [8C] [9S] [8S] [JS] [7D] [8C] [9H] [8C] [JC] [8H] [7H] [6C] [8D] [9C] [7D] [9H] [6H] [9H] [7S] [10D] [6C] [6D] [7S] [10C] [5S] [8D] [8D] [7D] [5C] [5H] [5D] [4D] [7H] [5D] [6D] [7C] [6C] [8H] [5C] [4S] [4D] [7C] [7H] [6S] [8S] [4H] [6H] [6S] [6D] [3H] [5D] [7C] [4C] [4C]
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
t1: 4S AD AD AS
t2: 5S 2D 3C 3H
t3: 4H 3H 3S 4H
t4: 2D 3D 3D 2D
t5: 5C 2H 2S AC
t6: 2S 3S 2H AC
t7: 4S 5H AS AH
t8: 4C 2C AS 3D
t9: 3C 7S AC 2S
t10: 5H 3C 2H 2C
t11: 6H AD 2C AH
t12: 5S 4D 3S AH
t1 f1
t1 f2
t1 f3
t5 f4
t6 f5
t7 f6
t7 f7
t11 f8
t12 f9
t6 f6
t8 t1
t8 f10
t5 f1
t5 f8
t9 f7
t9 f11
t8 f4
t10 f5
t10 f9
t2 f6
t11 f11
t11 f12
t2 f4
t2 f2
t4 f3
t10 f5
t6 f1
t6 f10
t12 f7
t3 f6
t3 f10
t3 f8
t9 t6
t9 f11
t7 f6
t4 f2
t4 f3
t4 f12
t1 f12
t1 f1
t7 f7
t8 f4
t12 f2
deal
w f5
deal
w f11
t2 f1
t3 f8
t10 f8
t5 f4
t11 f6
t12 f7
deal
w t2
deal
w f2
deal
w f9
deal
w f2
deal
w f1
t6 f1
deal
w f8
deal
w f9
deal
w f1
deal
w f7
deal
w f6
deal
deal
w f3
deal
w f10
deal
w f5
w t3
deal
w f6
deal
w f4
t2 f4
deal
w t1
deal
deal
deal
deal
w f12
deal
w f3
w f8
w f12
w f3
deal
w f9
deal
w f11
deal
w f2
deal
w f2
deal
deal
w f10
t1 t4
deal
w t1
deal
deal
w f12
deal
w f5
t3 f5
deal
w t5
w f7
deal
w t2
deal
w f6
deal
w f9
deal
deal
w f3
w t1
deal
deal
deal
w f11
t4 f11
deal
w f9
deal
deal
deal
w f4
deal
deal
w f5
deal
w f12
w t6
w t7
w f8
w f3
w f4
w f12
t1 f8
t1 f4
t7 f4
deal
deal
w f7
deal
w f1
deal
w f11
deal
w f9
t6 f9
deal
w f5
deal
deal
w f2
t5 f2
deal
w t4
deal
deal
w f10
t2 f10
w f3
w f10
deal
w f2
deal
deal
deal
deal
deal
w f11
deal
w f12
deal
w f5
w f5
w f11
w t1
w f4
deal
deal
w f1
deal
w f6
t1 f1
w f6
t4 f6
deal
w f2
deal
deal
w f3
w f3
deal
deal
w f12
w f12
deal
w f3
deal
deal
w t4
deal
deal
w f8
w t4
w f8
deal
w f8
deal
w f6
deal
w f7
t4 f7
w f7
deal
w f1
deal
w f1
deal
w f10
deal
w f10
deal
w f5
deal
w f11
deal
deal
w f9
t4 f9
w f8
deal
w f2
deal
w f9
deal
w f10
deal
w f4
deal
w f3
deal
deal
w f7
deal
deal
w f12
w f5
deal
w f9
w f7
deal
deal
w f11
w f11
deal
w f10
deal
w f12
deal
w f10
expect won
