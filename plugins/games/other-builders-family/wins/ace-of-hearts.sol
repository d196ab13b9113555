# A win at Ace of Hearts.
game: ace-of-hearts
seed: 1
t5 t3 2
t7 t5 5
t2 t1
t4 t7
t5 t1 7
t6 t4 2
t1 t4 3
deal
t3 t4
t7 f1
t7 f1
t7 f1
t2 f1
t4 t7 4
t3 t4 4
t6 f1
t6 f1
t6 f1
t4 t1 9
t4 f1
t1 t4 11
deal
t4 t3 7
t6 f1
t3 t1 8
t1 t2 11
t5 t6
t2 t7 4
t7 t3 5
t3 t1 6
t2 t3 5
t7 t3 3
t4 t1 2
deal
t3 t5 3
t6 f1
deal
t4 t7
t4 f1
t5 t1 5
t1 t5 18
t5 t1 11
t6 f1
t6 f1
t5 f1
t7 f1
t7 f1
t1 f1
t6 f1
t1 f1
t1 f1
t1 f1
t2 f1
t7 f1
t7 f1
t4 f1
t4 f1
t2 f1
t5 f1
t5 f1
t5 f1
t5 f1
t5 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t1 f1
t1 f1
t1 f1
t2 f1
t2 f1
t2 f1
t5 f1
t5 f1
t2 f1
t1 f1
t1 f1
t1 f1
t1 f1
expect won
