# A win at Big Bertha.
game: big-bertha
seed: 1
t15 f9
t6 f9
t12 f1
t14 f1
r8 f9
t3 t13
t3 t6
r5 f1
t14 f1
t3 f1
t9 f1
r12 f2
t14 t7
t14 f9
t8 t14
t8 f3
t6 t14 2
t2 f3
t6 f2
t6 f1
t9 t6
t9 t14
t9 f4
t9 f9
r6 f1
t13 f1
r7 f1
t2 t6
t4 t2
t10 t9
t6 t3 3
t9 t6 2
t7 t9 2
t7 f4
t4 t7
t7 t3 2
t7 f5
r2 f3
t2 f3
t10 t11
t8 t10
t8 f6
t4 f6
t4 f6
t4 f2
t6 t4 3
t4 t9 4
r9 f1
r1 f1
t3 t4 6
t3 f6
t3 t1
t1 t3 2
t10 t7 2
t1 t10
t1 t3
t7 t3 3
t11 t7 2
t9 f6
t11 t13
t13 t6 2
t13 f2
t10 f2
t13 f5
t9 f2
t10 f6
t13 t7
t13 f7
t9 f6
t13 f9
t1 f6
t7 t13 2
t7 f3
t3 f2
t9 f2
t8 t12
t8 t6
t12 t8 2
t12 t1
t12 f9
t12 t3
t12 t8
t5 t12
t11 t5
t11 f3
t11 f4
t14 f4
t2 f4
t7 f4
t2 t1 2
t2 f3
t3 t8 3
t1 f6
t3 f6
t4 t2
t4 f3
t10 t7
t10 f2
t9 f3
t9 f2
t3 f2
t12 f2
r14 f4
r3 f4
t5 t9 2
t5 f5
t13 t10
t13 f5
t7 f5
t4 f4
t4 f3
t1 f4
t8 t4 4
t1 f3
t8 f4
t3 f3
t1 f4
t14 t5
t14 f5
t5 t14 2
t5 t14
t5 f9
t15 t3
t15 f7
t4 f5
t15 t8
t15 t5
t15 f8
t9 f8
t9 f7
t10 f8
r13 f8
t14 f7
t14 f8
t11 f7
t14 f7
t1 f8
t2 f7
t14 f8
t6 f7
t5 f7
t4 f8
t6 f8
t14 f5
t4 f5
t6 f5
r10 f7
t4 f8
t4 f7
t8 f5
t14 f8
t8 f8
t3 f5
r4 f7
r11 f6
t4 f6
expect won
