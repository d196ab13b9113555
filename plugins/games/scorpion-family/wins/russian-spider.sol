# A win at Russian Spider.
game: russian-spider
seed: 707
t7 t6 5
t7 t6
t3 t1 4
t4 t3
t5 t4 4
t4 t5 5
t5 t4 6
t3 t5 2
t4 t3 8
t6 t3 10
t3 t6 13
t1 t3 3
t4 t1
t7 t4
t3 t7 9
t6 t3 11
t7 t3 10
t7 t4
t4 t3 3
t6 t4 3
t1 t2 3
t6 t1
t3 t1 17
t6 t1
t3 t6 4
t2 t3 7
t4 t2 4
t2 t6
t5 t2 3
t5 t4
t6 t4 6
t5 t6
t6 t5 2
t3 t5 5
t5 t6 8
t1 t5 5
t1 t3 6
t3 t1 7
t1 t4 12
t4 t1
t1 t3 2
t7 t1
t2 t7 7
t4 t1 6
t2 t1
t6 t3 4
t3 t6 8
t7 t5 8
t3 t1 3
expect won
