# A win at Eight Packs, from an arranged position.
game: eight-packs
redeals: 2
s: [KS] [KC] [8D] [QH] [QC] [KC] [KH] [QS] [QH] [8S] [JH] [9C] [QS] [QD] [QC] [JD] [10D] [KH] [KD] [JS] [KS] [JH] [KD] [JS] [9S] [10H] [7H] [JC] [10S] [JC] [10C] [6H] [10S] [9C] [QD] [10D] [9D] [9H] [6D] [8C] [10C] [9H] [4S] [9D] [JD] [6D] [7S] [8H] [10H] [8H] [7C] [7D] [5D] [8C] [7C] [8S] [9S] [5H] [6H] [7S] [5S] [8D] [4H] [5S] [2S] [6S] [5D] [5C] [5H] [3H] [6C] [6S] [AH] [3D] [4D] [4H] [6C] [7D] [4C] [2H] [7H] [3C] [2C] [3C] [3H] [4D] [5C] [AC] [AD] [2S] [4S] [2D] [AS] [3D]
w:
t1: 3S
t2: AD
t3: AS
t4: AC
t5: 2C
t6: 4C
t7: 3S
t8: AH
t9: 2H
t10: 2D
t5 t4
deal
t9 t8
t10 t2
deal
deal
w t5
w t9
deal
w t7
w t2
deal
w t9
t7 t9 2
deal
w t7
t5 t7
deal
deal
w t6
w t5
deal
w t2
deal
w t8
deal
w t4
t6 t4 2
deal
w t5
deal
w t5
deal
deal
deal
w t5
deal
w t6
deal
w t4
deal
w t8
deal
deal
w t7
w t7
deal
w t10
w t10
deal
deal
deal
w t10
deal
w t8
deal
w t5
w t5
deal
w t2
deal
deal
w t3
t1 t3
deal
deal
w t10
w t9
w t9
deal
w t6
deal
deal
w t9
deal
w t8
w t1
w t1
w t8
deal
w t10
deal
deal
w t9
w t9
deal
w t4
deal
w t4
deal
w t7
deal
deal
w t5
deal
w t8
deal
deal
deal
deal
w t2
t6 t2 2
w t1
deal
deal
w t2
deal
w t3
t1 t3 3
w t1
w t6
deal
w t8
w t8
deal
deal
w t5
deal
w t7
deal
w t6
deal
deal
w t2
t1 t2
deal
w t2
deal
w t4
w t1
w t4
w t7
deal
w t9
deal
w t10
deal
deal
w t4
deal
deal
deal
w t10
t6 t10 2
deal
w t10
w t6
deal
deal
w t9
deal
w t2
deal
w t8
deal
deal
deal
deal
deal
w t1
deal
w t1
deal
deal
deal
deal
w t5
w t9
w t1
deal
w t10
w t4
deal
w t3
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
w t5
t6 t5
deal
deal
w t3
w t3
deal
w t9
deal
w t3
deal
w t1
deal
deal
w t8
w t8
deal
deal
deal
w t4
deal
w t5
deal
w t10
w t10
w t3
deal
w t7
deal
w t5
deal
w t3
t1 t7 5
expect won
