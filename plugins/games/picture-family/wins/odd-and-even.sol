# A win at Odd and Even.
game: odd-and-even
seed: 2
deal
w f1
deal
r9 f2
deal
deal
w f5
deal
r1 f3
deal
deal
w f5
deal
deal
r4 f6
deal
deal
deal
deal
deal
w f6
r4 f6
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
deal
deal
deal
deal
deal
w f7
r9 f7
deal
deal
deal
deal
deal
w f2
deal
deal
w f5
deal
deal
w f5
deal
deal
deal
deal
deal
w f1
deal
w f8
deal
deal
deal
deal
deal
deal
w f4
r7 f4
deal
w f1
deal
deal
w f3
r6 f3
deal
deal
deal
w f7
deal
deal
w f8
r2 f8
deal
w f6
deal
deal
deal
deal
deal
w f3
deal
w f5
deal
w f8
deal
deal
w f1
deal
w f2
r4 f2
deal
deal
deal
deal
deal
deal
w f2
deal
deal
w f2
deal
deal
r1 f2
deal
deal
deal
deal
deal
deal
w f5
deal
w f1
r3 f1
deal
deal
deal
deal
w f6
deal
deal
deal
deal
deal
r4 f6
deal
deal
deal
deal
deal
w f1
deal
r7 f1
deal
w f3
deal
r7 f7
deal
deal
deal
deal
deal
deal
w f3
deal
w f7
r5 f7
w f7
r1 f7
deal
r4 f3
deal
deal
deal
deal
w f5
r6 f5
deal
w f8
r9 f8
deal
deal
deal
w f2
r5 f2
deal
deal
deal
w f8
r2 f8
deal
deal
w f4
deal
deal
deal
deal
deal
deal
w f3
r2 f3
deal
deal
w f4
r6 f4
deal
w f3
deal
deal
deal
w f4
r3 f4
w f2
deal
w f8
r4 f8
deal
w f6
deal
w f7
r7 f7
r1 f7
deal
w f4
deal
deal
deal
w f1
r9 f1
deal
w f3
r4 f3
r2 f3
deal
deal
w f5
r8 f5
deal
w f6
r7 f6
r9 f6
r1 f6
r4 f6
r9 f1
r8 f6
r5 f1
r1 f4
w f5
r3 f5
r8 f5
r5 f2
r5 f7
r9 f7
r3 f4
r3 f8
r5 f2
r6 f8
r2 f1
r1 f4
r8 f4
r9 f8
r4 f4
r7 f2
expect won
