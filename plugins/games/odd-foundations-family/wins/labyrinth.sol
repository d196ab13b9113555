# A win at Labyrinth.
game: labyrinth
seed: 63
t8 f2
t8 f3
deal
t3 f1
deal
t8 f4
r1 f4
t4 f2
deal
t6 f1
t5 f2
deal
t7 f3
r5 f3
t4 f1
r6 f1
t3 f3
r6 f3
t5 f4
t1 f2
r8 f3
t3 f4
t1 f3
r1 f3
t3 f3
deal
t6 f1
t1 f2
t8 f2
t7 f2
r8 f3
r8 f2
t2 f1
t2 f2
t5 f4
r3 f2
r4 f2
t2 f1
r5 f4
r4 f1
r7 f3
t2 f3
t6 f2
t2 f1
r6 f1
t4 f1
r4 f4
t7 f4
r5 f4
r3 f4
r7 f1
r2 f4
r1 f4
expect won
