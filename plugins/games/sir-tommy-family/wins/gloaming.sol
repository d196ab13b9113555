# A win at Gloaming, from an arranged position.
game: gloaming
r1: KH KD KS QD 10H QS 10C 5H 6H 3C 4D 2D 10S 3S 9H AC 2S 6S
r2: QH 7S JD JC JH 9S JS 5S 9D 7D 9C 6D 4H 7H 2C 2H AH
r3: KC QC 10D 8H 5C 7C 5D 4C 8S 3D 8D 6C 8C 3H 4S AD AS
f1:
f2:
f3:
f4:
t1:
t2:
t3:
t4:
t5:
r1 t1
r2 f1
r3 f2
r3 f3
r2 f1
r1 f2
r1 f4
r2 f4
r2 t2
r2 t3
r2 t4
r2 t5
r2 t5
r3 t4
r3 f1
t3 f1
r2 t3
r3 t3
r3 t5
r1 t3
r1 f2
r3 t3
t4 f2
r3 t4
r2 f2
t1 f2
r2 t1
r1 t1
r1 f3
r2 t1
r3 t1
t4 f3
r1 f3
r1 f4
r3 f4
r3 f3
r1 t2
r1 f1
r3 t1
t4 f3
r2 t4
r1 t4
r3 f4
t5 f4
t5 f3
t3 f3
t1 f4
t2 f1
t2 f1
r1 t2
r2 t2
r3 f1
t3 f1
r1 f1
t3 f4
t5 f4
r2 t5
r2 f2
t4 f4
t4 f1
r2 f1
t3 f3
r1 t3
r3 f3
t5 f3
r1 t5
t3 f3
r1 f3
r1 f1
t2 f4
t1 f2
t1 f2
r3 f4
r3 f4
t1 f2
t1 f2
t2 f2
t5 f2
expect won
