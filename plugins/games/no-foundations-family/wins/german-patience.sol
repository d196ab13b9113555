# A win at German Patience, from an arranged position.
game: german-patience
s: [KC] [KH] [KD] [KH] [KC] [KD] [KS] [KS] [QS] [QC] [QC] [JD] [QD] [QH] [JS] [JH] [QS] [QH] [QD] [JD] [JS] [JH] [10D] [JC] [10H] [JC] [10S] [10S] [10H] [9H] [10C] [8H] [10C] [9D] [9S] [9D] [9S] [9C] [10D] [9C] [9H] [8H] [8S] [8D] [8S] [8C] [8C] [8D] [7S] [7C] [7D] [7D] [7H] [7H] [6S] [7S] [6H] [7C] [6D] [6D] [6C] [6C] [5H] [6H] [5S] [5H] [4C] [6S] [5C] [5D] [4H] [5D] [5C] [5S] [4D] [4C] [3D] [4H] [4D] [4S] [2H] [3D] [4S] [3C] [3C] [3H] [3S] [3S] [3H] [2C] [2D] [2C] [2H] [2D] [2S] [AH]
w:
t1: AS
t2: AS
t3: AH
t4: AC
t5: AD
t6: AC
t7: 2S
t8: AD
t7 t1
deal
deal
w t2
deal
w t3
deal
w t4
deal
w t5
deal
w t6
deal
w t8
deal
w t1
deal
w t2
deal
w t3
deal
w t4
deal
w t5
deal
w t6
deal
w t1
deal
w t8
w t7
deal
w t7
deal
w t2
deal
w t3
deal
w t4
deal
w t7
deal
w t5
deal
w t6
deal
w t1
deal
w t2
deal
w t3
deal
w t7
deal
w t4
deal
w t5
deal
w t1
deal
w t8
deal
w t6
deal
w t7
deal
w t2
deal
w t8
deal
w t3
deal
w t4
deal
w t5
deal
w t6
deal
w t1
deal
w t7
deal
w t2
deal
w t8
deal
w t3
deal
w t4
deal
w t5
deal
w t6
deal
w t7
deal
w t8
deal
w t1
deal
w t2
deal
w t3
deal
w t4
deal
w t5
deal
w t6
deal
w t7
deal
w t1
deal
w t2
deal
w t1
deal
w t3
deal
w t4
deal
w t5
deal
w t6
deal
w t7
deal
w t2
deal
w t8
deal
w t3
deal
w t8
deal
w t4
deal
w t5
deal
w t6
deal
w t1
deal
w t7
deal
w t2
deal
w t8
deal
w t3
deal
w t4
deal
w t5
deal
w t1
deal
w t2
deal
w t3
deal
w t6
deal
w t7
deal
w t4
deal
w t5
deal
w t8
deal
w t6
deal
w t7
deal
w t8
deal
w t1
deal
w t2
deal
w t3
deal
w t4
deal
w t5
deal
w t6
deal
w t7
deal
w t8
expect won
