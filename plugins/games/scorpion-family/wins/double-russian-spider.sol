# A win at Double Russian Spider, from an arranged position.
game: double-russian-spider
f1:
f2:
f3:
f4:
f5:
f6:
f7:
f8:
t1: 6H 9C QH JD 6H 2C
t2: [7H] 10H 5S 10S KH 8H 5C
t3: [JS] [2H] 8C QD 9D 7C 9S KH
t4: [KD] [2D] [KC] 3D KC 5D 5H 9H 5C
t5: [KS] [6S] [9S] [6C] JS 8H 7C 9D AH 4S
t6: [6C] [8S] [4D] [7D] [10D] 2H 3H 4C QC 5H 10D
t7: [4H] [10S] [7S] [AS] [2S] [4C] 6S AC KS AD 7D 8D
t8: [JC] [4D] [AH] [AD] [5D] [5S] [QH] QS 10C 3C 8S QD 10C
t9: [3H] [6D] [QS] [AS] [2D] [9H] [AC] [2S] 7H JH QC 8C JD 4H
t10: [9C] [JH] [JC] [3C] [3S] [2C] [10H] [3S] 6D 4S 3D 8D KD 7S
t7 t10 6
t7 t2
t10 t1 5
t8 t2 4
t6 t4 4
t6 t9
t6 t9
t3 t6 4
t9 t3 4
t5 t3 2
t10 t5 4
t5 t4 5
t5 t9
t9 t5 5
t1 t6 9
t3 t1 8
t1 t3 2
t1 t2 7
t4 t1 12
t2 t1 17
t1 t8 7
t1 t2 21
t8 t1 3
t6 t8 14
t10 t6 3
t9 t10
t10 t3 2
t6 t8 4
t4 t6 3
t5 t4 3
t10 t5
t9 t10
t9 t5
t9 t8
t9 t7
t5 t9 6
t5 t4
t2 t5 3
t10 t2 2
t7 t10 2
t7 t3
t2 t4 5
t8 t5 23
t9 t2 4
t9 t2
t2 t9 8
t5 t2 3
t6 t5
t6 t5 3
t7 t6
t5 t7 28
t5 t6
t9 t5 10
t7 t2 9
t8 t7 2
t2 t9 4
t2 t9 17
t9 t6 9
t3 t1 5
t5 t8 4
t1 t5 10
t7 t1 9
t6 t7 12
t7 t1 20
t2 t6 2
t4 t6 3
t5 t3 5
t5 t2 7
t8 t5 5
t8 t9
t8 t1
t2 t5 6
t3 t5 5
t5 t9 4
t1 t5 14
t6 t1 6
t4 t6 7
t8 t4
t8 t3
t8 t5
t1 t8 14
t8 t6 3
t9 t5 15
t5 t9 24
t10 t5 3
t9 t5 14
t10 t8
t4 t9 2
t7 t4 2
t4 t10
t1 t4 6
t4 t8 4
t5 t4 12
t10 t5 2
t10 t1
t2 t1 3
t4 t2 13
t2 t4 11
t6 t10 8
t2 t1 3
t8 t6 17
t6 t2 2
t4 t8 8
t9 t4 9
t8 t7 7
t6 t8 11
t8 t6 7
t4 t8 8
t9 t4 6
t3 t9 2
t7 t3 10
t3 t2 11
t10 t5 9
t7 t1
t9 t1 3
expect won
