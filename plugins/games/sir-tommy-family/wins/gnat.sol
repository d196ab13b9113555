# A win at Gnat, from an arranged position.
game: gnat
s: [KD] [10D] [JS] [QH] [10C] [KC] [JH] [KS] [QD] [9C] [QS] [JC] [8C] [8D] [JD] [KH] [QC] [7C] [10S] [10H] [8S] [6C] [4H] [9S] [8H] [7H] [9H] [5S] [7D] [3D] [9D] [6D] [7S] [5D] [2C] [3S] [4D] [6H] [6S] [5H] [2H] [3H]
w:
r1: 3C
r2: 2S
r3: 4S
r4: 2D
r5: 4C
r6: 5C
f1: AC
f2: AD
f3: AH
f4: AS
t1:
t2:
t3:
t4:
r4 f2
deal
r2 f4
w t1
deal
w f3
deal
w t2
deal
w t3
deal
w t4
deal
w t2
t1 f3
deal
w f4
r3 f4
deal
w f1
r1 f1
r5 f1
deal
r6 f1
w t3
deal
w t4
deal
w t4
deal
w t1
deal
w f2
t2 f2
t3 f2
deal
t4 f2
w f2
deal
w f4
deal
t3 f4
t4 f4
w t3
deal
w t1
deal
w t3
deal
w t4
deal
w f3
deal
w f1
deal
w f4
t4 f4
deal
t2 f3
t4 f3
t1 f3
w t2
deal
w f4
deal
w f1
deal
w t4
deal
t3 f3
t3 f3
w t3
deal
w t4
deal
w f2
deal
w f1
deal
t2 f3
w t2
deal
w t3
deal
w f1
deal
t1 f2
w t1
deal
w t1
deal
w f3
deal
w t3
deal
w f1
deal
w f3
deal
w f4
t2 f1
deal
w f2
deal
t4 f2
t4 f1
t3 f1
t3 f4
t1 f4
t1 f2
w f2
t3 f3
expect won
