# A win at Small Triangle.
game: small-triangle
seed: 2
deal
t5 f1
t5 f1
t5 t2
t6 t3
t4 t6
deal
t1 f2
t3 f2
t3 t4 2
t6 t7
t6 t2 2
t6 t4
t1 f2
t7 t1 3
t7 t1
t7 t3
t7 f3
t6 t7
t4 t1 4
t6 t4
t6 t1
t6 f3
t2 t6 3
t3 t2 2
t3 f4
t2 t4 4
t2 t6
t2 f1
t5 f1
t4 t5 5
deal
t7 f3
deal
t1 f4
t7 f3
t7 f1
t1 f3
t1 f4
t1 f2
t5 t3
t5 f1
t2 t7
t3 t2 2
t3 t6
t3 f4
t1 f4
t1 f3
t5 f3
t5 t6 4
t5 f1
t6 t3 6
t7 f3
t2 f1
t7 f1
t5 t3
t4 t5
t4 t7
t4 t1
t4 f4
t4 f2
t1 f2
t1 f4
t3 f2
t1 f2
t2 f2
t2 f1
t3 f4
t1 f4
t1 f2
t3 f3
t3 f4
t1 f4
t3 f2
t1 f2
t6 f3
t6 f1
t3 f1
t7 f3
t5 f1
t6 f3
t3 f3
t7 f4
t6 f4
t7 f2
expect won
