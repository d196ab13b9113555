# A win at Royal East.
game: royal-east
seed: 1
t1 t4
deal
deal
w t4
deal
deal
deal
w f2
t4 f2
t4 f2
t5 f2
t4 t2
deal
w t1
deal
w t3
deal
w t3
deal
deal
w f3
deal
w t2
w t4
w t5
deal
deal
deal
deal
w f1
w t3
t1 t3
deal
deal
deal
deal
w t4
w t5
deal
w t1
deal
deal
deal
w t3
t1 t3
w t1
w t3
t2 t1
deal
deal
w t1
deal
w t2
deal
deal
w f4
t1 f4
t2 f4
deal
deal
deal
w f3
t1 f3
t2 f3
t2 t4
t1 t4
w t1
w t2
t1 t2
deal
w t2
t5 t1
t5 t2
t1 t2
w t1
w t5
w t1
deal
w t1
deal
deal
w f2
deal
w t5
deal
deal
deal
deal
deal
w f4
deal
deal
deal
deal
deal
w f1
w f3
t4 f1
t2 f3
t3 f2
t4 f4
w t5
t4 t2
t4 f3
w t4
w f4
t1 f3
w t4
t1 f3
t1 t4
t2 t3
t2 f4
t2 t1
t2 t4
t2 f3
t1 t4
w t1
w t5
w t1
w t2
w t5
t2 t5
w t1
w t2
w f1
w f2
t3 f1
t3 f1
t3 f4
t4 f1
t4 f1
t5 f2
t3 f2
t3 f2
t4 f1
t5 f4
t3 f2
t4 f3
t5 f4
t1 f4
t3 f4
t4 f3
t5 f1
t1 f1
t1 f4
t2 f3
t5 f2
t3 f2
t5 f1
expect won
