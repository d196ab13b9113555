# A win at Eight by Eight, from an arranged position.
game: eight-by-eight
redeals: 2
s: [JD] [KH] [KC] [10H] [10D] [KS] [QS] [JH] [KS] [QC] [KC] [JC] [QH] [10C] [JS] [10S] [QD] [8D] [5S] [9H] [8S] [QC] [JS] [JH] [10C] [JC] [9H] [9C] [KD] [7C] [10D] [AS] [QD] [5H] [9C] [QS] [8C] [3H] [3D] [7H]
w:
f1:
f2:
f3:
f4:
f5:
f6:
f7:
f8:
t1: KH 4D 6C 9S AH 4H 5S AD
t2: 8C 6S 5H KD 7D 8H 2H 2D
t3: 9D 7D 3C 2S 3S 7C AH 2C
t4: QH 8S 6C 4S 10H 2S 4C AS
t5: 8H 9D 7S 7S 6H 3H 2D AD
t6: 5C 7H 9S 5D 3C 5C AC 4S
t7: 6S 6H 10S 6D 3S 4D 4C AC
t8: 8D JD 6D 5D 2H 2C 4H 3D
t1 f1
t2 f1
t4 f2
t7 f3
t3 f3
t3 f4
t2 f4
t3 t2
t3 t7
t8 f1
t6 t1
t6 f5
t8 t6
t8 f5
t5 f6
t5 f6
t5 f4
t6 t5 2
t6 f3
t4 f3
t4 f2
t7 t6 2
t7 f1
t7 f2
t1 t7 2
t1 f4
t1 f7
t2 t1 2
t8 f7
t1 t4 3
t1 t2
t1 t8
t3 t8 2
t7 t3 3
t3 f2
t6 t2 3
t6 t7
t3 f2
t8 t2
t8 f5
t2 t3 4
t8 t6 3
t4 t8 4
t3 t4 2
t3 f5
t4 t3 3
t4 t8
t6 t4 4
t6 f3
t2 f3
t2 t6
t5 t6 3
t8 t5
t8 f3
t3 t8 6
t4 t3 5
t8 t4 10
t5 t8 2
t4 t1 11
t2 t4
t2 f4
t2 f2
t5 f2
t2 f3
t5 t2
t1 t5 6
t8 t2 3
t7 t8
t3 t1 4
t3 f2
t8 f2
t7 f2
t7 f4
t1 t8
t1 f1
t1 f1
t1 f4
deal
w f7
w f6
t6 f7
t6 f5
t2 f5
t6 t2
t6 f1
w t6
t8 f6
t2 t1 2
t2 f1
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t4
deal
w f7
w f3
t1 f7
t6 f7
deal
w f8
t5 f8
t5 f8
t5 f8
t5 f6
t5 f6
t5 f6
t5 f7
deal
w f5
w t5
deal
w t6
w t8
w t8
w f5
t6 f5
t2 f1
deal
w t8
w f7
deal
w t4
w f3
t1 t3 2
t5 f1
t8 f3
t1 t4 2
t1 f1
t8 f1
t8 f1
t4 t5
t4 f7
t4 f7
t1 f7
t1 f7
t3 t6
t3 f4
deal
w f3
deal
w f4
w t3
w f2
t4 f2
deal
w f6
w f8
t7 f8
t6 f8
t3 f8
t5 f8
t3 f6
deal
w f8
deal
w f5
deal
w f5
w t4
w f8
deal
w f5
w f3
deal
w t2
w f2
deal
w t3
w f8
t3 f8
deal
w f4
w f6
t2 f4
t4 f4
deal
w f4
w f5
deal
w f6
w f6
t4 f6
expect won
