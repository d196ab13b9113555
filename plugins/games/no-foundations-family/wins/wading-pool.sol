# A win at Wading Pool, from an arranged position.
game: wading-pool
r1: 2D 8H 9S 7H 9D KD JH
r2: 8D KC 5H 4H 2H 6H 9H
r3: AH 7D 8S 7S 3D 3S JD
r4: 4C 10C 5S KS 4D AD 6C
r5: 10D QS 4S QC 10S 6S
r6: AS KH 6D 7C 10H JC
r7: 8C 2C 3H 9C JS 2S
r8: 3C QH AC 5D QD 5C
t1:
t2:
t3:
t4:
t5:
t6:
t7:
t8:
r8 r4
r3 r8
r7 r3
r2 t1
r2 t2
r1 t3
r5 t4
r5 r7
r6 r5
r6 t3
r1 t5
r1 t6
r1 t7
r1 r7
r1 t1
r6 t8
t1 t3 2
r6 t1
t2 t7
r6 t2
r6 r3
r2 r6
t7 t3 2
r4 t7
r4 t8
r4 r1
t7 t8
r8 t7
r8 t5
r8 t1
r4 t1
t7 t5
r4 t7
r4 t4
r4 r5
r4 t8
r8 r4
r8 t2
r8 t8
t3 t2 6
r2 r8
r2 t2
r2 t3
r2 t6
r8 t2
r5 r2
r5 r8
r5 t3
r5 t4
r5 t7
r5 t5
t6 t5 2
r8 t3
r2 t3
r7 r2
r7 r5
r7 t7
r7 t3
r7 t2
r7 t8
r4 t8
r6 t2
r7 t3
t8 t3 7
r5 t7
r2 t7
r3 t6
r3 r2
r3 t4
r3 t1
r2 t4
t6 t4
r3 r2
r3 t7
r3 t5
r2 t7
r3 t2
t1 t5 4
t4 t7 6
r1 r2
r1 t5
r2 t5
expect won
