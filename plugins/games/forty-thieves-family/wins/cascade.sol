# A win at Cascade.
game: cascade
seed: 1
t6 c1
deal
deal
deal
deal
t6 c2
deal
t7 f1
deal
deal
deal
deal
t6 f2
w f3
deal
t5 f4
deal
w f3
deal
deal
deal
deal
w f1
w f1
deal
deal
t2 f1
t6 f3
c2 t5
t2 c2
t2 f1
t3 f1
t2 t3
t2 t5
c2 t2
t1 t2
t1 c2
t1 t2
t6 t1
t4 t6
t4 t2
t4 f3
t1 f3
t1 f3
t1 f1
t7 f1
w f3
w f1
w f1
t4 t1
t4 f3
t5 f3
t5 f3
t5 f3
t5 f2
t7 t4
t7 f4
t7 f1
w t7
w t1
w f4
w f2
t1 f2
t1 f2
t4 f2
w t2
w f3
c2 f3
w c2
w f1
t5 f1
t3 t1
t3 t4
t3 f2
t7 f2
t2 f2
t2 f2
t2 f2
t2 f2
t2 f2
t3 t2
t3 f4
c1 f4
w f4
t6 f4
t5 f4
t1 f4
t4 f4
t2 f4
c2 f4
w f4
expect won
