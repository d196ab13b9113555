# A win at Archway, from an arranged position.
game: archway
r1: AH AD AC
r2: 2S 2C 2S 2H 2D
r3: 3C 3H 3D
r4: 4S 4C 4D 4H 4H
r5: 5C 5H 5D 5H
r6: 6S 6D
r7: 7C 7H 7S
r8: 8S 8D
r9: 9H 9S 9H 9D
r10: 10H 10C 10S 10D 10C
r11: JH JD JD
r12: QH QS QH QC QD QC
r13: KS KH KD
f1: AC
f2: AD
f3: AH
f4: AS
f5: KC
f6: KD
f7: KH
f8: KS
t1: AS 3C 3D 10S 5C 10H JS 2H 8D QD 8C 6H
t2: 6D 4C JH 9S 8H QS JS JC 7D 7C 2C 5S
t3: 2D 5S 5D 9D 6C 6H 3H 10D 8H 6S 4S 3S
t4: 3S KC 4D 7S 7D 6C 8C JC 9C 9C 8S 7H
r2 f2
r12 f5
r12 f6
r3 f2
r2 f3
r3 f3
r2 f4
t3 f4
r4 f3
r5 f3
t1 f3
t4 f3
r11 f6
t3 f4
t2 f4
t3 f4
t3 f3
r7 f4
t4 f4
t3 f6
r9 f6
r8 f6
deal
r12 f7
deal
deal
r4 f2
r5 f2
r9 f3
r11 f7
t2 f1
r3 f1
r9 f4
r10 f4
r4 f1
deal
r6 f2
deal
r12 f8
deal
r10 f7
r5 f1
f3 f7
f3 f7
f3 f7
f3 f7
r5 f7
r4 f7
t3 f7
t3 f3
t3 f1
t2 f1
t2 f2
t1 f1
t4 f1
r10 f1
t2 f5
t2 f4
f6 f2
t3 f2
r10 f2
r11 f2
t1 f2
r13 f2
r10 f5
t4 f5
t4 f1
t4 f5
t1 f6
r7 f3
t2 f4
t2 f3
r7 f5
t4 f5
r9 f3
t1 f7
deal
t1 f8
t1 f3
t1 f5
t1 f8
t2 f8
t2 f3
r13 f4
r1 f7
t4 f6
t2 f5
t2 f6
r8 f8
t4 f8
t3 f6
t4 f6
r12 f1
t4 f1
t1 f6
r12 f3
r13 f3
r6 f8
t3 f8
r4 f8
t3 f6
t4 f8
t1 f5
r2 f8
t1 f8
r2 f5
r1 f5
r1 f6
expect won
