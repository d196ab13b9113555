# A win at Moojub.
game: moojub
seed: 1
t4 f1
deal
deal
t2 f2
t3 f3
t2 f4
deal
t4 f5
t1 f6
t2 f7
t1 f8
t3 f9
t2 f10
deal
t4 f11
deal
t1 f4
deal
t1 f8
t2 f8
t4 f12
t1 f13
t2 f14
t1 f15
deal
t2 f16
t1 f2
t2 f17
t3 f18
t1 f19
t4 f18
deal
t1 f20
t3 f21
t2 f22
deal
t4 f23
t2 f8
t4 f8
deal
deal
t4 f10
t3 f18
t3 f24
t2 f21
t1 f6
t1 f15
t3 f9
t4 f14
t3 f15
t3 f9
deal
t4 f4
t3 f1
t4 f1
t4 f23
t3 f14
t2 f20
t1 f21
t3 f15
t4 f3
t2 f7
t3 f7
t1 f5
expect won
