# A win at Spider Two Suits.
game: spider-two-suits
seed: 1
t3 t2
t1 t3
t1 t2
t4 t7
t6 t5
t6 t1
t6 t7
t5 t6 2
t9 t7
t9 t7
t5 t1
t5 t1
t5 t3
t6 t5 3
t7 t2 5
t6 t9
t3 t6 3
t3 t4
t3 t4
deal
deal
t1 t9
t1 t7
t1 t2
t6 t2
t4 t6
t6 t9 2
t7 t5 2
t7 t1
t7 t3
t7 t5
t2 t5 3
t6 t5 3
t7 t6
t5 t2
t10 t1
t7 t10
t6 t7
t9 t10 5
t9 t6 2
t9 t1
t2 t1 2
t10 t9 5
t2 t10 5
t10 t6 6
t9 t10 6
t2 t9 3
t8 t2
t8 t7
t8 t9
t8 t4
t8 t5
t8 t9
t10 t8 7
t10 t9
t3 t9 2
t6 t7 8
t2 t6 2
t3 t6
t9 t10 5
t7 t6 10
t2 t7
t8 t2 8
t3 t8
t9 t7 3
t10 t9 6
t2 t10 8
deal
deal
t3 t5
t3 t8
t10 t6
t1 t10
t3 t6
t1 t3
deal
t3 t5
t8 t9 3
t5 t3 2
t10 t2
t5 t1 2
t3 t4 3
t10 t2 2
t10 t6 9
t10 t3
t10 t8
t1 t10 3
t1 t3 3
t1 t2
t5 t1
t5 t1 3
t10 t2 3
t1 t10 6
t1 t8 2
t1 t6
t9 t1 4
t5 t9 4
t5 t6 3
t10 t8 6
t1 t10 5
t10 t1 5
t2 t10 8
t3 t2 4
t4 t3 4
t4 t7
t4 t3
t10 t3 8
t2 t3 5
t2 t10
t2 t7
t5 t2
t9 t7 5
t8 t9 6
t9 t6 7
t9 t7 3
t7 t2 3
t8 t7 2
t3 t2 5
t2 t3 10
t1 t2 6
t7 t5 3
t9 t5 3
t6 t7 12
t6 t5 3
t4 t1 2
t6 t4 7
t3 t6 10
t4 t3 9
t7 t4 12
t4 t5
t4 t6
t4 t10
t8 t10 2
t1 t5 2
t2 t4 7
t3 t8 9
t5 t8 3
t4 t10 8
t10 t6 12
expect won
