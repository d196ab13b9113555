# A win at Royal Cotillion.
game: royal-cotillion
seed: 1
r15 f1
r6 f1
r2 f2
t3 f1
deal
deal
deal
deal
deal
w f3
r13 f3
r12 f3
r14 f3
r9 f3
r10 f3
w f4
r14 f4
deal
deal
deal
w f2
deal
deal
deal
deal
deal
w f4
r13 f4
r10 f4
deal
w f5
r5 f5
deal
deal
w f6
r7 f6
t1 f6
t1 f3
deal
deal
w f1
r6 f1
r8 f1
deal
r8 f1
deal
deal
w f7
deal
deal
w f8
r8 f8
t3 f8
r16 f8
r4 f8
r3 f8
r14 f8
r7 f8
r14 f5
r14 f1
r13 f8
r2 f5
r10 f5
r9 f5
r2 f2
w f3
deal
deal
w f3
r2 f3
deal
deal
deal
w f1
r12 f1
deal
deal
deal
deal
deal
deal
w f7
r3 f7
r6 f7
t4 f7
w f7
t4 f1
t4 f6
deal
deal
deal
w f6
deal
w f2
r7 f2
r1 f2
r4 f2
r6 f2
r1 f6
w f7
deal
deal
deal
w f5
deal
deal
deal
deal
deal
w f7
deal
w f3
deal
deal
w f5
deal
deal
deal
deal
w f4
w f4
deal
w f1
deal
deal
w f6
r9 f6
r14 f6
r10 f6
w f1
t2 f6
t3 f6
r11 f6
deal
w f2
t1 f2
r16 f2
r2 f2
r12 f2
r12 f3
r4 f3
r4 f5
r2 f4
t2 f5
r12 f7
t2 f7
r6 f4
r4 f4
r10 f4
r14 f4
r11 f4
r3 f5
r9 f5
r15 f5
r2 f8
r13 f8
r5 f8
r7 f8
r1 f7
r8 f7
r16 f7
expect won
