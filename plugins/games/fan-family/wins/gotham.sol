# A win at Gotham.
game: gotham
seed: 4
t5 t8
deal
t8 t2 2
t6 t4
t5 t6
t7 f1
t1 f1
t4 t8 2
t4 t2
w t1
t7 t1
t1 t7 3
deal
w t5
deal
w r1
deal
w r2
deal
w f2
deal
w r3
deal
w t8
deal
w t7
t6 t7 2
deal
w t5
deal
w t4
t8 t4 4
deal
w t6
deal
t3 t4
t3 t4
t1 t4
w t1
deal
t7 t5 7
w t7
deal
w r1
deal
w f1
deal
w t8
deal
t4 t3 3
t4 f1
t8 f1
t3 t4 4
w t3
deal
w t2
deal
w t5
deal
w r1
deal
w r2
deal
r3 t8
w r3
deal
w r3
deal
w r1
deal
w r1
deal
w t8
deal
w f3
deal
w r1
deal
t5 f3
w f3
deal
w r3
deal
w f3
deal
w f4
deal
t8 f3
t5 t1 10
w t5
deal
w t2
deal
w t3
deal
w f3
deal
w r3
deal
t1 t5 8
t4 t1 9
w t4
deal
w f3
deal
t2 f3
t2 t4 4
t5 t4 6
t1 t5 7
t1 f3
w r3
deal
w f5
deal
w t7
deal
t3 f5
t4 f5
w r3
deal
w t4
deal
t5 t7 10
w t5
deal
w t5
deal
w f6
deal
t6 f6
t4 f6
r3 f6
t3 t4
r3 t3
w r3
deal
w f3
deal
w t1
deal
r3 t1
w r3
deal
w t5
deal
w r3
deal
w t8
deal
w r3
deal
t1 t5 3
t4 t1 8
t4 f3
w t4
deal
t1 t8 2
t1 f6
t8 t5 5
w t8
deal
t1 f6
t1 f1
r3 t1
r3 f1
t3 t1
w t3
deal
w r3
deal
w f2
deal
w f7
deal
w t2
deal
w t4
deal
w r3
deal
w r3
deal
w t8
deal
w f4
deal
t5 f2
r3 f2
t6 t5
w t6
deal
w r3
deal
w f7
deal
w t4
deal
w f8
deal
w f2
deal
t5 f7
t7 t5 2
t7 f7
t5 f8
t5 f8
r3 f8
t7 f8
t1 f8
t7 f2
t7 f6
t2 t6
w t6
deal
w f4
deal
w f2
deal
w f5
deal
w f7
deal
t7 f2
r3 f5
r3 t1
r3 f2
t5 f4
t5 f4
t1 f4
r1 f5
r1 f8
t8 f5
t8 f6
t7 f6
t5 f7
t5 f4
w f4
t4 f4
t4 f2
t4 f2
r3 f6
r1 f5
r1 f1
r1 t6
r1 f3
t7 f1
r2 f6
r3 f1
r3 f1
t2 f1
t2 f4
t1 f7
t1 f8
t5 f7
t1 f5
t5 f8
t4 f6
t2 f7
t1 f8
t6 f7
t6 f4
t6 f2
t5 f5
t7 f5
t6 f3
t5 f8
r3 f2
t5 f5
t5 f6
t3 f5
t1 f7
t7 f7
t4 f7
t1 f8
r2 f4
t1 f4
t7 f8
expect won
