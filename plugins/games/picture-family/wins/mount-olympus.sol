# A win at Mount Olympus.
game: mount-olympus
seed: 1
t9 t8
t9 t3
deal
t6 f10
t7 f1
t8 f9
t8 f9
t8 f9
t5 t4
deal
t4 f4
t3 f4
t5 f4
t1 t5
t6 t4
t6 t9
deal
t7 f3
t4 f10
t1 f2
deal
t7 f12
t4 f8
t2 f8
t3 f2
t3 f2
t6 t7
t9 t6
deal
t7 f12
t2 f1
t9 f16
t5 f1
t5 t8
t3 f4
t9 f4
t1 t3
t6 f5
t4 f3
t5 t8
t4 f12
t4 f12
t4 f12
t2 t4
deal
t8 t6 4
t7 f2
t4 f14
t3 f13
t4 f13
t4 f13
t4 f4
t4 f9
t9 f9
t4 f3
t4 f14
t1 f3
t4 t9
t6 f11
t6 f11
t6 f11
t6 f11
t6 f11
t6 f3
t6 f3
t1 t6
t1 t2
t8 t2
t1 t2
t1 t5
t3 t1 2
t3 f1
t7 t3 2
t7 f16
t3 t8 3
t3 f7
t3 f16
t5 f16
t5 f16
t4 f7
t4 f6
t4 f10
t4 f10
t7 f10
t9 t7 3
t9 f1
t9 f5
t9 f13
t9 f2
t9 f15
t8 f5
t8 f5
t8 f5
t8 f1
t8 f14
t2 f15
t2 f15
t2 f15
t2 f15
t2 f5
t2 f2
t7 f6
t7 f6
t9 f8
t7 f6
t8 f8
t6 f14
t5 f8
t7 f6
t6 f14
t5 f8
t4 f6
t3 f13
t2 f7
t1 f7
t1 f7
t1 f7
expect won
