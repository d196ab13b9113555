# A win at Long Tail.
game: long-tail
seed: 2
t2 t3
r t2
t1 t2
t3 r
t5 r
t2 t1 2
t3 t5
t4 t2
r t4
deal
t3 t4
r t3
r t5
t3 r
t5 r
t2 r
t2 t3
deal
t4 t1
t3 t2
t3 t2
t4 t3
t4 r
t2 t4 2
t2 r
t3 r
t1 r
t1 t3
r t3
t5 r
t1 r
t3 t1
t4 t2 3
t3 t4
t5 t3 2
t1 t5 3
t4 t1
deal
r t2
t4 t5
t2 t4 2
t3 t1
t2 t1 3
t3 t1 2
t4 t2 2
r t4
t2 t3 2
r t2
t4 r
t5 t4
t5 t2
t4 t2
t5 t4 3
r t4
t2 r
t1 t2 2
r t1
t3 t5 2
r t3
deal
t5 r
t5 t4 2
t1 r
t1 r
t2 t1
t3 r
t3 r
t4 t3 3
t4 r
t4 t5 3
r t5
r t4
deal
t1 t3
t2 t1
t1 t3 5
t1 r
t1 r
t5 t1
r t5
r t5
t4 t5 2
t1 r
t1 r
t2 t1 2
t2 t5
t1 t5 2
t3 t1 6
t3 t4 4
r t3
deal
t3 t5 2
t5 t3 3
t5 t2 2
t4 r
t5 r
t5 r
t5 r
t5 t4
r t4
r t4
t5 r
t5 t3
r t3
r t4
t1 r
t1 t3 6
t2 t1 4
t4 r
t4 t2 2
t4 r
deal
r t4
t2 t4
t3 r
t1 t3
t1 t4 4
t4 t5 7
t3 t4 7
t3 r
t5 t3 7
t3 t1 11
t5 t3 4
t2 t5 2
t3 t2 4
t5 t3 2
t1 t5 11
t3 t1 2
t5 t3 11
deal
r t2
t3 t4
t5 t2
t1 t2 3
t4 t1 2
t4 t5 7
deal
t2 r
t2 t4 3
t4 t1 8
t2 t4 3
t5 t2
t5 t2 7
r t5
r t1
t5 t1
r t5
r t3
r t2
t1 r
t1 t5
r t5
r t2
t4 t2 3
t1 t4 9
t2 t1 4
r t2
r t4
r t5
t3 t5
t2 t3
r t2
r t1
t2 t1
t5 t2 2
t5 t4
t5 t1 2
t3 t5
r t3
r t4
r t1
t2 t1 2
t5 t4
expect won
