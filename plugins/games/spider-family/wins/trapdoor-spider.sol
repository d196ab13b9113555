# A win at Trapdoor Spider.
game: trapdoor-spider
seed: 2
t3 t9
t4 t9
t8 t4
t6 t8
t6 t9
r9 t6
t7 t6
t7 t3
t3 t7
r1 t2
r2 t2
t1 t2
t6 t5 3
r5 t4
t3 t4
t9 t3 4
t6 t9
t10 t6
t1 t10
t5 t4 3
t1 t3
t5 t3
t7 t5 2
t4 t3 3
r10 t3
t10 t3 2
t10 t6
t5 t6 3
r8 t5
r3 t4
t2 t7 3
deal
r9 t2
r10 t6
r6 t2
t1 t2
r3 t1
t10 t1
r1 t6
t10 t6
t9 t10 2
r4 t9
deal
r8 t1
t9 t1 2
t9 t4
t3 t9 3
t3 t1
r10 t4
t9 t1 3
r7 t10
t5 t10
t5 t9 2
t7 t5
r5 t3
r4 t3
r2 t3
t6 t3
t7 t6
t7 t8 4
t6 t7 4
t7 t4 5
t8 t7 4
t8 t6
t7 t6 4
t8 t7
t10 t7 2
t10 t8
t9 t10
t8 t9
t10 t8
t9 t10
t7 t10 2
t7 t9
t3 t7
t4 t3
t7 t4
t8 t7 2
t8 t10
t5 t8 2
t4 t5
t3 t4
t5 t3
t8 t5 3
t10 t8
t10 t9 2
t8 t9
t4 t8 5
r6 t9
t4 t9 2
deal
t8 t9 5
t4 t8
r6 t4
r5 t8
t3 t8
t6 t4 4
r7 t7
t6 t7 6
t4 t6 8
t8 t4 3
t3 t8
t3 t7 3
t8 t7
t3 t8 2
t9 t3 6
deal
t8 t4
t1 t3
r2 t2
t3 t2 2
t3 t2 6
t8 t3 2
t4 t8 2
r1 t4
r8 t4
t5 t4 3
t2 t5 8
t6 t2 8
t4 t6 3
r6 t4
r3 t4
t7 t4
t7 t9 3
t4 t9
t10 t4
r5 t10
t7 t8 6
t2 t7 10
t4 t7 2
t4 t8 2
t7 t8 2
t4 t7 4
r4 t1
deal
t3 t7 2
t3 t9
t2 t10
r6 t10
t3 t4
t5 t3 8
t2 t5 2
t2 t7 2
t10 t2 2
t3 t9
t8 t7 2
t8 t2 8
t5 t2 2
t4 t5
t2 t3
t8 t10 2
t9 t8 3
r7 t10
t4 t10
t4 t1
t6 t4 3
t4 t6 4
t9 t4
t9 t8 4
t9 t5 2
t9 t10
t5 t9 3
t4 t5 2
t1 t4
r8 t1
t9 t1 4
t2 t8
t1 t2 6
r10 t9
t8 t9 8
t1 t8
t9 t8 11
t1 t3 3
r5 t1
t7 t1 2
t1 t10 7
r4 t2
t7 t2 2
t7 t1 3
t10 t9
r3 t4
t7 t4 4
t6 t1 4
t5 t2 2
t4 t10 7
t3 t10 4
r9 t10
t8 t10 12
t9 t10 2
r2 t9
t2 t9 11
r1 t9
t10 t9 2
t1 t9 10
expect won
