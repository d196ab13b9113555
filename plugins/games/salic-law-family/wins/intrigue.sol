# A win at Intrigue.
game: intrigue
seed: 1
deal
t1 f1
deal
t1 f1
deal
deal
deal
deal
deal
t1 f2
t1 f2
deal
t1 f1
deal
deal
deal
t1 f9
t1 f1
t1 f3
deal
t1 f1
deal
deal
t1 f1
deal
deal
deal
t1 f9
deal
t1 f9
deal
deal
deal
deal
deal
deal
t1 f10
deal
deal
t1 f3
deal
deal
t1 f2
deal
t1 f2
deal
t1 f3
deal
t1 f3
deal
deal
deal
t2 f4
deal
t2 f4
deal
deal
deal
deal
t2 f5
deal
t2 f6
deal
deal
deal
deal
deal
t2 f2
t2 f2
deal
t2 f11
deal
t2 f12
deal
t2 f9
t1 f9
t2 f9
deal
deal
deal
t2 f4
deal
t2 f5
deal
t2 f10
t1 f10
deal
t2 f5
deal
deal
deal
t2 f10
deal
t2 f4
deal
deal
t2 f13
deal
t2 f5
deal
t2 f14
deal
t2 f6
deal
deal
t2 f7
deal
deal
t2 f10
t1 f10
deal
t2 f3
t1 f3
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
t6 f4
deal
t6 f7
deal
t6 f8
deal
t6 f15
deal
t6 f16
deal
deal
t6 f5
deal
deal
deal
deal
deal
t7 f6
t2 f6
deal
deal
deal
t8 f7
t1 f7
t1 f4
deal
t8 f6
t3 f11
t8 f11
deal
deal
t8 f5
deal
t8 f7
deal
t8 f6
deal
deal
t5 f12
t7 f12
deal
t8 f8
t5 t4
t6 t7
t2 f13
t2 f11
t2 f13
t2 f12
t2 f7
t2 f13
t8 f14
t1 f15
t3 f16
t8 f11
t8 f11
t1 t3
t1 f12
t1 f12
t2 t8
t2 f14
t6 f14
t2 f15
t8 f15
t2 t8
t2 f13
t2 f14
t2 f15
t1 f13
t7 f14
t8 f15
t2 f16
t5 f16
t6 f16
t6 f16
t1 f8
t4 f8
t3 f8
t1 f8
expect won
