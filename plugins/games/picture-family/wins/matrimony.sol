# A win at Matrimony.
game: matrimony
seed: 17
t6 f2
t5 f3
t14 f6
t2 f3
deal
t7 f4
t11 f7
t11 f4
t12 f2
t12 f7
t8 f7
deal
t3 f8
t7 f4
t10 f2
t9 f3
t9 f4
t10 f3
t4 f3
t1 f8
t8 f8
t8 f4
t15 f4
t6 f4
t6 f2
deal
t11 f6
t10 f3
t14 f3
t14 f6
t9 f5
t15 f6
t13 f5
t8 f5
deal
t8 f4
t7 f8
t11 f3
t15 f1
t11 f1
t1 f1
t16 f8
t16 f1
t5 f1
t6 f1
f3 f8
f3 f8
f3 f8
f3 f8
f3 f8
f3 f8
t15 f8
t3 f8
t3 f3
t15 f2
t7 f2
deal
t11 f7
t6 f5
t12 f5
t4 f2
t15 f6
deal
t1 f1
deal
t1 f3
deal
deal
f4 f6
f4 f6
t1 f6
t4 f6
t6 f6
t1 f2
deal
t16 f6
t16 f6
t5 f6
t14 f7
f2 f7
f2 f7
f2 f7
t13 f7
t1 f7
deal
deal
deal
t10 f2
t1 f2
deal
deal
deal
t7 f5
t6 f5
deal
deal
t7 f4
t14 f4
deal
t6 f3
t8 f3
t10 f3
t5 f3
t7 f3
t4 f2
t9 f2
t16 f3
t6 f3
deal
t3 f2
t11 f2
t12 f2
t12 f4
t8 f2
t4 f4
deal
t7 f3
t5 f7
t6 f5
t4 f3
t6 f5
t2 f1
t8 f5
t11 f5
t7 f5
t3 f4
t8 f4
t1 f1
t15 f4
t15 f1
t5 f1
t13 f1
t5 f7
t14 f7
expect won
