# A win at Aglet, from an arranged position.
game: aglet
r:
f1: AC
f2: AD
f3: AH
f4: AS
t1: 7D QC 4H 7H 2D 3H
t2: QD JS KD 7S 5C 3D
t3: KC 9D 6H JC 5H 6C
t4: JD 4C 3S 10D 2S 4D
t5: 6S QH 8C 5D 8H 10S
t6: KH 7C 8S 9S 9H 3C
t7: QS 9C 8D 6D 5S 2C
t8: 10H JH KS 2H 10C 4S
t7 f2
t6 f2
t8 f2
t7 f2
t7 f2
t8 r
t8 f1
t1 f1
t4 f1
t4 f3
t1 f4
t1 f2
t7 f2
t7 f2
t5 f2
t2 f3
t1 f3
t2 f1
t3 f1
t3 f3
t3 f2
t1 f2
t8 f2
t3 f3
t2 f1
t5 f1
t6 f1
t4 f1
t8 f1
t7 f1
t4 f4
t4 f4
t5 f4
t2 f1
t1 f3
t5 f3
t6 f3
t8 f3
t4 f3
t5 f3
t5 f4
t3 r
t3 f3
t6 r
t6 f4
r f4
r f4
r f4
t2 f4
t2 f4
t6 f4
expect won
