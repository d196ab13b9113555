# A win at Spider One Suit.
game: spider-one-suit
seed: 7
deal
deal
deal
deal
deal
t10 t8
t10 t5
t10 t4
t5 t1 2
t10 t5
t5 t7 2
t5 t10
t9 t5
t3 t10
t3 t7
t2 t5
t10 t2 3
t10 t2
t10 t1
t7 t2 4
t2 t10 9
t2 t3
t4 t2 2
t6 t4
t6 t2
t6 t9
t6 t4
t6 t1
t5 t1 3
t4 t9 3
t1 t9 8
t6 t9
t10 t6 10
t6 t8 11
t10 t4
t10 t9
t7 t9
t8 t10
t8 t6
t1 t8 2
t1 t6 2
t1 t10
t10 t1 2
t3 t1 2
t3 t1
t1 t10 6
t9 t1 4
t8 t9 4
t8 t10
t3 t8
t10 t3 7
t3 t5 8
t2 t5 4
t5 t7
t3 t9
t7 t9 2
t3 t7
t5 t3
t3 t1 2
t9 t1 4
t1 t6 9
t6 t5
t2 t5
t5 t10 3
t5 t7
t10 t5 3
t5 t9 4
t8 t10 2
t8 t7
t8 t7
t2 t8
t8 t2 2
t1 t5 2
t1 t8
t10 t1 2
t1 t6 3
t1 t6
t9 t6 8
t8 t9
t9 t4 2
t2 t1 3
t2 t10
t2 t4
t2 t5
t9 t2
t9 t10
t2 t1 2
t7 t5 5
t9 t7
t9 t10
t9 t7
t4 t10 5
t7 t4 3
t10 t4 6
t1 t4 3
t7 t9
t7 t3
t10 t7 2
t1 t3 2
t7 t10 3
t9 t7
t7 t5 2
t3 t7 4
t3 t5
t4 t9 2
t10 t4 3
t5 t4 9
t7 t4 5
t4 t5 6
t5 t4 8
t4 t10 9
t9 t4 2
t4 t10 3
t10 t4 12
expect won
