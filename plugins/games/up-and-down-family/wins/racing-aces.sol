# A win at Racing Aces.
game: racing-aces
seed: 1
deal
deal
deal
w f5
deal
w f5
r1 f5
r3 f5
r1 f6
r3 f9
t3 f9
deal
deal
w f13
t6 f13
t6 f5
t6 f6
t1 f13
t1 f5
r2 f13
r3 f13
r3 f10
t6 f6
t3 f6
t6 f13
f5 f10
f5 f9
t4 f9
w f9
deal
w f5
t4 f5
t4 f7
t4 f1
r1 f1
r1 f1
r2 f1
r3 f1
r3 f6
r3 f8
f10 f6
t4 f7
r2 f14
r1 f7
r1 f9
r2 f9
r1 f14
r3 f14
t4 f7
r2 f7
t4 f14
w f14
r3 f15
r3 f14
r1 f16
t4 f1
t4 f8
t4 f15
r1 f7
t2 f15
t2 f16
t5 f16
t3 f8
r1 f8
t3 f10
t3 f8
f10 f8
f10 f5
r2 f5
t3 f5
r1 f5
r1 f2
t1 f2
r1 f3
t1 f3
t1 f15
w f15
deal
deal
deal
deal
w f6
f1 f6
t3 f6
deal
deal
w f6
deal
w f5
t2 f5
deal
deal
deal
w f1
deal
deal
deal
deal
deal
w f4
t6 f4
w f7
f1 f7
f1 f7
t6 f7
deal
deal
w f5
deal
w f1
deal
deal
w f2
f16 f2
f16 f2
f16 f1
w f1
f8 f1
f8 f1
r2 f1
t3 f1
r2 f8
r2 f3
r2 f4
w f1
r3 f1
r3 f6
r3 f10
f7 f3
f7 f3
f7 f2
f7 f2
f7 f2
f7 f2
t1 f2
t4 f2
w f2
r2 f2
w f4
w f4
t1 f15
t1 f10
t1 f8
r2 f10
w f10
t5 f10
w f10
t2 f10
t5 f7
t5 f16
t1 f7
f3 f16
t4 f16
t4 f16
deal
w f4
deal
w f16
deal
w f3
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
w f6
deal
w f4
deal
w f4
w f4
deal
w f11
w f11
w f16
w f4
w f6
t4 f4
w f11
t4 f12
t5 f11
t6 f11
t5 f7
f8 f12
w f12
t3 f11
t1 f11
t1 f7
t1 f7
t3 f7
w f7
t5 f7
t4 f7
w f4
t2 f4
t2 f3
r2 f12
w f12
t1 f12
t5 f12
t5 f3
t1 f8
t1 f3
t2 f3
t2 f3
deal
w f8
t5 f8
t6 f8
t1 f8
t2 f8
w f8
w f3
t4 f8
t3 f3
w f3
expect won
