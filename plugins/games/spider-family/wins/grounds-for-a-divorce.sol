# A win at Grounds for a Divorce.
game: grounds-for-a-divorce
seed: 1
t8 t1
t8 t9
t4 t8
t9 t4 2
deal
t2 t9
t3 t5
t6 t3
t9 t6 2
t9 t8
t2 t8
t9 t2
t1 t9
t9 t4 2
t9 t5
t3 t9 2
t7 t3
t7 t5
t7 t10
t7 t2
t10 t9
t8 t9
t7 t3
t5 t7
t1 t5
t6 t3 2
t7 t2 2
t2 t7 4
t2 t6
t7 t2 4
t1 t7
t1 t6
t6 t1 3
t6 t1
t8 t6 2
t8 t4 2
t8 t5
t4 t5 4
t4 t2
t6 t2 3
t7 t1
t2 t7 9
t3 t2 2
t7 t3 9
t3 t7 10
t2 t3 3
t1 t2
t2 t3 2
t1 t2 4
deal
t8 t7
t8 t2
t4 t2
deal
t9 t8
t1 t9
t3 t1
t3 t6 7
t4 t6
t4 t6 3
t3 t4
t3 t5
t4 t3
t3 t6 2
deal
t8 t10
t6 t5
t6 t5 6
t3 t1 2
t4 t3
t1 t4 3
t5 t3 8
t9 t5
t5 t2 3
t5 t1
deal
t10 t2
t10 t6 2
t9 t6
t8 t2
t8 t2
t7 t2
t10 t7
t3 t7
t2 t6 5
t10 t8
t10 t7
t10 t8
t7 t8
t7 t10 3
t7 t10
t7 t10
t1 t10
deal
t3 t8
t2 t3
t1 t3
t8 t1 2
t7 t8
t7 t2 9
t2 t10
t2 t9 2
t2 t7
t6 t4 9
t10 t6 6
t8 t10 3
t3 t8
t3 t2 9
t1 t2 5
t8 t1
t5 t4
t1 t5 2
t1 t8
t1 t3
t6 t1
t6 t4
t10 t8 3
t10 t3
t10 t9
t10 t5
t5 t10 8
t5 t9 2
t2 t5 5
t4 t2 2
t4 t9 9
t4 t3
t4 t7
t4 t5 4
t4 t1
t5 t4 11
t10 t4
t2 t7 2
t3 t5 4
t5 t2 5
t5 t6
t7 t6 5
t5 t3
t5 t6
t8 t6 3
t10 t8 8
t8 t3 9
t5 t4
t6 t5 11
t6 t9
t3 t9 10
t10 t9
t9 t1 2
t9 t4
t9 t5
t1 t4 4
t2 t4 5
t4 t9 11
expect won
