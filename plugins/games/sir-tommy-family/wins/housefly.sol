# A win at Housefly.
game: housefly
seed: 1
deal
w t1
deal
w t2
deal
w t1
deal
w t3
deal
w t4
deal
w t5
deal
w t6
deal
w f2
deal
w t5
deal
w t2
deal
w t1
deal
w t4
deal
w f1
deal
w t1
deal
t6 f1
w t6
deal
w t6
deal
w t5
deal
w t3
deal
w t5
deal
w t5
deal
w t5
deal
w t6
deal
w t2
deal
w t5
deal
w t3
deal
w t5
deal
w t6
deal
w t3
deal
w t6
deal
w t6
deal
w t6
deal
w t6
deal
w f2
r3 f2
deal
w t4
deal
w f1
t5 f1
t5 f1
deal
w f3
deal
w t6
deal
w t1
deal
w f3
deal
w f4
t4 f4
t4 f3
t2 f4
t2 f3
t3 f3
t3 f1
t6 f1
r2 f1
t1 f1
t4 f2
t2 f2
r1 f2
r5 f2
t6 f2
r6 f4
t1 f4
t1 f3
r4 f3
deal
w f3
deal
w f4
t5 f4
t5 f2
t1 f4
t1 f2
t6 f2
t3 f4
t5 f4
t5 f3
t5 f3
t6 f3
t6 f4
t6 f4
t3 f1
t6 f1
t5 f2
t6 f3
t6 f1
expect won
