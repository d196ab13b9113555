# A win at The Bogey.
game: the-bogey
seed: 39
t2 f1
t1 w
t3 w
t4 w
t5 w
deal
r f2
t2 f10
t1 w
t3 w
t4 w
t5 w
deal
r f3
t4 f1
t1 w
t2 w
t3 w
t5 w
deal
r f4
t2 f4
t3 f2
t5 f10
t4 f11
t1 w
deal
r f4
t1 f3
t2 w
t3 w
t4 w
t5 w
deal
r f5
t1 f4
t4 f12
t5 f10
t3 f10
t2 w
deal
r f1
t1 f3
t3 f11
t4 f11
t5 f10
t2 w
deal
r f6
t3 f1
t5 f12
t1 w
t2 w
t4 w
deal
r f11
t1 f2
t2 f7
t3 f8
t4 w
t5 w
deal
r f6
t1 f8
t2 f11
t3 f12
t4 f2
t5 f8
deal
r f7
t1 f10
t2 f12
t5 f11
t4 f9
t3 w
deal
r f11
t3 f11
t4 f5
t1 f6
t2 w
t5 w
deal
r f8
t2 f11
t4 f6
t1 f6
t5 f6
t3 f6
deal
r f8
t1 f10
expect won
