# A win at Chinese Discipline.
game: chinese-discipline
seed: 1
t7 t3
t5 t4 3
t4 t1 4
t5 t4
t5 t3
t2 f1
t3 t5 4
deal
t1 t2 2
t2 t3 4
t7 t2
t7 f2
t3 t6 3
t5 f1
t3 t4 4
t4 t3 3
t3 t7 4
t3 t1
t1 t3 5
t3 t1 2
t3 f3
t3 f2
t6 f3
t3 f3
t4 t1
t2 t1 5
t5 f2
t1 t5
t1 f3
t5 t1 3
t1 t5 11
t4 t1 2
t7 t6 4
t1 t7 6
t5 t1 12
t4 t5
t6 t4 8
t6 t4
t6 t7
t6 f4
t6 f1
t6 f3
t7 t6 4
t4 t7 8
t7 t4 12
t7 f3
t7 f4
t4 t7 14
t4 f2
t1 t4 2
t4 f4
t3 f4
t1 t3 2
t7 t3 9
t1 f2
t4 f1
t4 f4
t3 t4 3
t4 f1
t4 f2
t3 f1
t7 f4
t7 f4
t5 f1
t5 f4
t4 f3
t7 f3
t3 f2
t4 f2
t3 f1
t2 f1
t7 f4
t6 f4
t1 f3
t7 f3
t3 f2
t1 f2
t3 f1
t1 f1
t7 f4
t6 f3
t3 f2
t6 f2
t3 f3
t3 f2
t1 f4
t1 f3
t1 f1
t6 f1
t1 f4
expect won
