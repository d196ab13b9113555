# A win at Limpopo, from an arranged position.
game: limpopo
r1:
r2:
f1:
f2:
f3:
f4:
f5:
f6:
f7:
f8:
t1: QS 9S JH 7H QD 9C 5D 5C 2H 4D 2D 4C 2S
t2: JC JC KS 10H 8H 8S 3C 4C AH 6C 4H AC 5H
t3: 10C 9H 8S 10H 9C 10S 8D 4S 5H 3D AS AS 8C
t4: KS JS 6D QS 8D 5S 8C 10C 2D 3D 2S AD 3H
t5: KC QH JH 9D QD 8H 5D 9D 4S 7S 6C 2C AH
t6: KH KD 10D QH JS 7S 9S KC 6H 4H 3S 5S AC
t7: QC QC KD 10S 9H 7C JD 6S 7D 3S AD 3H 2H
t8: KH JD 10D 6H 5C 7H 7D 7C 6S 6D 3C 4D 2C
t3 r1
t2 r2
t4 r2
t6 f2
t6 r1
t2 f3
t3 f1
t8 f2
t3 f4
t8 r1
t8 f2
t5 t3 2
t1 f1
t1 f2
t1 t6
t1 r1
t1 r2
t1 f2
t1 t5
t3 f5
t7 f5
t7 f5
t7 f6
t7 f1
t2 f5
t2 f2
t2 f8
t4 t2 3
t4 f6
t2 t5 4
t3 f3
t2 f3
t7 t2
t7 t2
t4 t7
t3 f6
t3 f5
r1 f6
t3 f1
t4 r1
t4 f1
t4 t1
t7 t4 2
t8 t7
t7 t1 2
t2 t7 3
t8 f1
t8 f2
r1 f2
t8 r1
t5 t8 6
t5 f1
t8 f7
t6 f7
t8 t5 2
t8 f3
t5 t8 3
t5 t4
t5 f6
t1 f6
r1 f6
t3 f6
t4 f6
t3 r1
t3 f2
t1 t3 3
t4 f2
r1 t4
t8 f4
t8 f7
t6 f4
t8 f4
r2 f8
r2 f8
t6 f8
t6 f5
t1 t6
t1 f5
t5 f5
t7 t1 5
t4 t7 3
t4 t3
t3 t4 5
t8 t3 3
t8 f3
r2 f8
t8 f8
t8 f6
t5 r2
t8 f6
t5 t7
t1 t5 5
t1 r2
t2 t1
t6 f6
t2 r2
t6 r2
t7 t8 4
t7 f6
r1 f7
r1 f4
t6 r1
t6 t1
t6 t2 2
r1 t6
t6 t2 2
t5 f4
t1 f4
t7 t6
t5 t7 5
t4 t5 6
t2 t4 4
t2 r1
t2 f2
t6 f2
r2 f2
r1 r2
t7 r1
t7 f1
t7 f5
t4 f1
t7 f1
t3 f7
t3 f3
t3 f8
t3 f4
t1 f8
t3 f8
t1 f4
t1 t6
r2 t1
r2 f5
t7 f5
t5 f7
t5 f3
r1 f7
t5 f7
t8 f7
t4 f7
t8 f4
t4 f1
t4 f5
t6 f1
t8 f7
t1 f1
t6 t1
t6 f5
r1 f3
t5 f3
t5 f8
t3 f3
t5 f4
t8 f4
t2 f3
t7 f3
t4 f4
t5 r1
t5 f3
r2 f8
r2 f7
r1 f8
t1 f7
t8 f8
expect won
