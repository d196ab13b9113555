# A win at Zodiac, from an arranged position.
game: zodiac
s: [7S] [4H] [KH] [AS] [10C] [JD] [KD] [10D] [QH] [QC] [3D] [8S] [3H] [QD] [KH] [2H] [10S] [3S] [5H] [5D] [6D] [7H] [10C] [KS] [7D] [4H] [4C] [2D] [10H] [QS] [4D] [4C] [8D] [9H] [4S] [10D] [AH] [10H] [3C] [QD] [7C] [5H] [9S] [5C] [2S] [9H] [2S] [JH] [JC] [8H] [2D] [7C] [8H] [2C] [6D] [4S] [AS] [5S] [2C] [JS] [8C] [3H] [JD] [6H] [3S] [9D] [AD] [5D] [AD] [6S] [AC]
w: 5S
c1: 7D
c2: 7S
c3: 6C
c4: 8S
c5: 9C
c6: 8D
c7: 9D
c8: 3D
f1:
f2:
f3:
f4:
f5:
f6:
f7:
f8:
t1: 6H
t2: 7H
t3: JC
t4: KC
t5: 8C
t6: QC
t7: 6S
t8: KS
t9: 6C
t10: AH
t11: 5C
t12: QH
t13: KD
t14: JH
t15: 9C
t16: QS
t17: 10S
t18: JS
t19: 3C
t20: 9S
t21: 2H
t22: KC
t23: 4D
t24: AC
w t7
c3 t11
c4 t20
c2 t20
c5 t5
c8 t23
deal
w c2
deal
w t20
deal
w c3
deal
w c4
deal
w c5
deal
w c8
deal
deal
w t2
deal
deal
w t21
deal
w t5
deal
w t16
deal
w t19
c2 t19
w c2
deal
w t20
deal
deal
w t7
deal
deal
w t24
deal
deal
w t9
deal
w t23
c3 t23
w c3
deal
deal
w t6
deal
w t12
deal
deal
deal
deal
w t11
deal
w t17
deal
w t1
deal
w t5
deal
w t13
c2 t13
w c2
deal
w t24
deal
w t12
w t12
c3 t12
w c3
deal
deal
w t13
c7 t13
c6 t13
c1 t13
w c1
w c6
w t13
c4 t13
w c4
w t7
c2 t7
c4 t7
c3 t7
deal
w t20
deal
w t12
c6 t12
deal
w c2
deal
w t11
deal
w t13
deal
w t16
deal
w t14
deal
w t23
c5 t23
deal
w t24
deal
w t1
deal
w c3
deal
w t16
deal
w t15
deal
w t2
deal
deal
w t13
w t13
deal
w t1
deal
w t20
deal
w t17
c3 t13
deal
w t10
c1 t10
deal
w c1
deal
w c3
deal
w c4
deal
w c5
deal
w c6
deal
w t3
c2 t13
c8 t13
deal
w c2
deal
w c7
deal
w c8
deal
deal
w t6
c7 t13
w c7
deal
w t7
deal
deal
w t1
c4 t1
w c4
deal
c7 t13
w c7
c1 f5
c2 f5
c8 f6
c3 f6
t13 f6
t13 f6
t13 f6
t13 f6
t13 f6
t13 f6
t13 f6
t13 f6
c6 f6
t7 f1
t7 f1
t20 f1
t23 f2
t20 f1
t10 f3
t20 f1
c7 t20
t23 f2
c5 t20
t10 f3
t1 f3
t1 f3
t1 f3
t19 f4
t19 f4
t16 f7
t16 f7
t16 f7
t17 f7
t17 f7
t20 f7
t20 f7
t4 f8
t3 f8
t20 f7
t3 f8
t6 f8
t19 f4
t11 f4
t11 f4
t11 f4
t9 f4
f2 f6
t23 f6
t23 f2
t23 f2
t23 f2
t13 f2
t13 f2
t13 f2
t13 f2
t13 f2
t13 f2
t13 f2
t13 f2
t13 f2
f1 f7
f1 f7
f1 f7
f1 f7
t7 f7
t7 f1
t7 f1
t7 f1
t7 f1
t7 f1
t20 f1
t20 f1
t20 f1
t17 f1
t18 f1
t16 f1
t8 f1
f4 t9
t5 f4
t5 f4
t5 f4
t15 f4
t6 f4
t15 f8
t5 f8
t9 f8
t6 f4
t9 f8
t11 f8
t24 f8
t24 f8
t24 f8
t22 f4
t24 f8
f3 c1
f3 t21
c1 t21
t1 f3
t1 f3
t1 f3
t2 f3
t12 f3
t12 f3
t14 f3
t14 f5
f3 f5
f3 f5
f3 f5
f3 f5
t2 f5
t2 f3
t12 f3
t12 f3
t21 f5
t21 f5
t12 f3
t12 f3
t21 f5
t12 f3
c4 f3
t21 f5
t10 f5
expect won
