# A win at Single Rail.
game: single-rail
seed: 1
t4 t2
t1 t2
deal
deal
w t1
t3 t1
deal
w t3
deal
w t2
t1 t2 2
deal
w t1
w t1
deal
deal
deal
deal
w t2
deal
w t2
deal
deal
w t4
deal
w t1
deal
w t4
deal
deal
w f1
t2 f1
w t2
deal
w t1
t4 t1 2
deal
deal
w t4
deal
w t3
t2 t3 8
deal
w t2
t1 t2 6
t3 t1 9
t2 t3 7
deal
w t2
t1 t2 9
deal
deal
w t1
deal
w t4
deal
deal
deal
w t1
w t1
deal
w f2
deal
w t1
w t1
deal
w f3
deal
deal
t2 t4 10
deal
deal
w t2
t3 t2 8
deal
deal
w t3
t1 t3 5
deal
w f1
deal
deal
w f4
t4 f4
t4 f4
deal
w f4
t4 f1
t3 t4
deal
w f3
t4 t1 6
t3 t4 5
t4 f4
t4 f4
t4 f4
deal
w f4
t1 t3 5
t1 f4
deal
w f4
deal
w f3
t2 f3
t2 f3
deal
w f2
w f2
t3 f2
t3 f2
t2 f2
deal
t4 t1 5
t2 t4 6
w t2
t3 t2 3
w t3
deal
w f2
t1 f2
t4 t1 2
t4 f2
t4 f2
t1 t4 4
t1 f2
w f2
w f3
w f2
t4 f3
t2 t4 2
t2 f3
t2 f3
w t2
t4 t2 4
t4 f3
t2 t4 5
w t2
t1 t2
w f3
w t1
w f1
t4 f1
t4 f1
t4 f1
t4 f1
w f4
t4 f1
t2 f4
t4 f1
t2 f4
t3 f1
t1 f1
t4 f3
t4 f3
expect won
