# A win at British Canister, from an arranged position.
game: british-canister
f1:
f2:
f3:
f4:
t1: QD JD 9S 10D 4D 2H
t2: KD QH JC 5H 4C 6D
t3: QS 9C JH 6C 8S 3H 3C
t4: 10H KC 9D 4S 5C AC 3S
t5: 10C 8D 7H 8C 6S AS 2C
t6: KS 9H 8H 7C 4H 5D 2S
t7: QC JS 10S 5S AD 2D
t8: KH 7D 6H 7S AH 3D
t1 t3
t7 t4
t7 f1
t4 f1
t4 t1
t4 f2
t5 f2
t5 f3
t6 f3
t8 f1
t8 f4
t1 f3
t1 f1
t3 f4
t3 f2
t3 f4
t6 f1
t6 f4
t2 f1
t2 f2
t2 f4
t4 f2
t4 f3
t7 f3
t5 f3
t8 f3
t8 f4
t3 f3
t3 f2
t6 f2
t5 f2
t5 f4
t6 f4
t6 f4
t8 f1
t5 f1
t4 f1
t1 f1
t1 f3
t7 f3
t7 f3
t3 t7
t3 f2
t1 f1
t5 f2
t1 f1
t2 f2
t4 t1
t4 f4
t3 f3
t7 f4
t2 f4
t2 f1
t6 f3
t7 f2
t1 f2
t8 f4
expect won
