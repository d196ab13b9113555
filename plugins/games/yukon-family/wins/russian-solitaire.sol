# A win at Russian Solitaire.
game: russian-solitaire
seed: 13
t7 t4 3
t5 t6 2
t5 f1
t5 f1
t7 t5 2
t2 t7 2
t5 t2 3
t4 t5 5
t3 t7 5
t7 t4
t4 t2 4
t4 t7
t3 t4
t3 f1
t4 t3 2
t7 t4 6
t5 t3 4
t3 t5
t3 f2
t2 t3 9
t2 f1
t2 f3
t4 t7 4
t4 f1
t4 f1
t4 f1
t6 f1
t5 t2 3
t5 t4
t5 f2
t3 t5 8
t3 f1
t3 f1
t3 f1
t3 f1
t3 f1
t5 t4 2
t7 t3 2
t6 t5 4
t7 t6 4
t7 f4
t1 f4
t6 t5 6
t6 f2
t5 t7 8
t5 f2
t5 f3
t5 f3
t7 t6 5
t7 f2
t7 f2
t7 f2
t7 f2
t5 f2
t5 f2
t5 f4
t5 f4
t5 f4
t5 f4
t6 f4
t7 t4
t6 t7 5
t6 f3
t7 f3
t7 f3
t7 f3
t7 f3
t7 f3
t7 f3
t2 f3
t2 f3
t2 f3
t7 f4
t6 f4
t4 f4
t4 f4
t4 f4
t4 f4
t6 f2
t3 f2
t3 f2
expect won
