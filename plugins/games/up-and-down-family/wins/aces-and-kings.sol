# A win at Aces and Kings.
game: aces-and-kings
seed: 2
r1 f5
t2 f1
deal
t2 f2
deal
deal
deal
w f5
t2 f5
t1 f5
r2 f5
r2 f6
deal
w f6
t4 f6
t4 f1
t4 f3
t4 f6
t1 f6
deal
w f1
t4 f1
t4 f2
deal
w f5
r1 f5
t2 f5
t2 f6
w f6
t3 f6
t3 f4
deal
deal
w f2
w f1
f5 f1
f5 f1
r1 f1
r1 f5
r2 f1
r2 f2
t4 f5
t1 f1
r2 f7
t1 f7
t4 f3
t4 f2
deal
w f4
f5 f2
f5 f2
r2 f2
t1 f2
t4 f2
t4 f6
t2 f6
t2 f6
t4 f3
t4 f6
t1 f6
t1 f4
t1 f3
deal
w f7
w f7
w f4
r2 f7
t1 f7
t1 f5
t1 f5
deal
w f7
t1 f7
deal
deal
deal
deal
w f3
t4 f3
w f3
t4 f1
t2 f1
t2 f4
t4 f2
t3 f2
t4 f5
r2 f4
r1 f3
t3 f3
t1 f3
t1 f3
w f3
deal
w f4
w f4
deal
w f5
t1 f5
t4 f5
t2 f5
t2 f1
t4 f2
t4 f4
t4 f7
deal
deal
w f4
w f4
t2 f4
deal
w f8
f3 f8
t3 f8
t2 f8
t3 f8
t1 f8
r1 t1
r1 f7
r1 f4
t4 f7
r2 f7
r1 t2
r1 f7
r1 f8
t1 f8
r1 f8
r2 f8
r2 t1
r2 f8
r2 f3
r1 f8
t2 f3
t1 f8
expect won
