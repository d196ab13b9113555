# A win at Pitt the Younger, from an arranged position.
game: pitt-the-younger
s: [JD] [KC] [KH] [QH] [KS] [KH] [10D] [QC] [QS] [KS] [KC] [9C] [JC] [10C] [9D] [QD] [9S] [QC] [2H] [JS] [JH] [10C] [JC] [9H] [4D] [9C] [QD] [10D] [KD] [10H] [8S] [6C] [8D] [8C] [5H] [7C] [JS] [9H] [9D] [JH] [5C] [8H] [8D] [QH] [7S] [8S] [10S] [5D] [QS] [10H] [JD] [7D] [10S] [6H] [7H] [6C] [9S] [7H] [6D] [KD] [3D] [7S] [8H]
r: 6S 7C 6S 6H 4C 2S 6D 4S 2H AS 3D
f1:
f2:
f3:
f4:
f5:
f6:
f7:
f8:
t1: AC
t2: [3S] AH
t3: [4D] [3C] 2D
t4: [3S] [5H] [4H] 4S
t5: [AS] [AH] [4H] [5S] 2D
t6: [3C] [7D] [4C] [2C] 2C
t7: [8C] [3H] [5S] 3H
t8: [5C] [2S] 5D
t9: [AC] AD
t10: AD
t9 f1
t5 f1
t2 f2
t4 t8
t3 t2
t3 t4
r f1
t10 f3
t1 f4
t6 f4
t9 f5
r f6
r f2
t6 f5
t3 f1
t7 f2
t4 f4
t4 f2
t6 f4
t4 f2
t2 f3
deal
t8 t9
t8 t9 2
t8 f6
t2 t1
t10 f2
t6 f2
t5 t1
t5 t1
t5 t1
t5 f7
t2 f6
r f6
t3 f3
t5 f8
t8 f4
t4 t2
t4 t1
deal
t7 f1
r f1
r f8
t1 t4
t7 t5
t7 f6
t6 t2
t6 f1
t1 t5 6
t6 f5
r f5
t5 f8
t5 t10 3
t4 t2 2
deal
t3 f1
t7 f1
t9 t1
t9 t8
t7 t9
t5 f5
t4 f2
t9 t7 5
t8 t6 3
t5 t1 4
deal
t9 f1
t5 f4
t8 t5
deal
t10 f7
t7 t8
t7 t9
t4 f2
t3 f3
t1 t9
t7 f7
t7 f8
t7 f3
t7 f5
t6 t10
t4 t9
deal
t1 t5
t6 t2
t8 t4
t6 t2
t2 t8 2
t6 t5 4
t10 t6
t10 t6 2
t10 f4
t10 f7
t1 f7
r f7
r f6
r f5
t10 f8
r f8
t10 f3
t10 f6
t8 f6
t3 f6
t3 f4
t9 f4
t7 f4
t2 f6
t7 f7
t7 f5
t3 f3
t2 f1
t1 f8
t9 f3
t1 f7
t5 f8
t9 f5
t8 f3
t8 f5
t5 f7
t1 f8
t5 f8
t1 f2
t9 f7
t9 f6
t4 f4
t8 f2
deal
t4 f4
t10 f2
t8 f2
t1 t8
t7 f3
t3 f6
t8 f6
t6 f5
t5 f7
t1 f8
t1 f7
t5 f5
deal
t4 f3
t3 f4
t6 f1
t5 f1
t6 f5
t1 f7
t4 f3
t2 f8
t9 f8
t2 f3
expect won
