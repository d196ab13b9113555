# A win at Backbone.
game: backbone
options: ribs=11 redeals=0 reserve-to-space=yes
seed: 2
r3 f1
r2 f2
t2 f3
r1 t2
deal
t5 t8
r1 t5
t4 t6
r2 t4
t7 t3
r2 t7
r2 t2
t7 t2
r2 t7
deal
deal
w t6
deal
deal
deal
w t2
deal
w t1
deal
deal
w f1
deal
w f4
deal
deal
deal
deal
deal
w f4
w f4
deal
w t7
deal
deal
deal
deal
w f5
w t3
deal
w t5
deal
deal
w f1
deal
w f3
deal
w t4
deal
deal
deal
deal
w f2
deal
w f6
t8 f6
t8 f6
w t8
r1 t8
r1 f6
w f6
deal
deal
deal
w f3
deal
t3 f3
t3 f3
t3 f3
r2 t3
r2 f6
deal
r2 f4
w f5
deal
deal
w f5
deal
w f5
deal
w t1
deal
deal
w f6
deal
deal
t1 f6
t1 f6
t1 f6
deal
r2 t1
w f3
deal
deal
w f3
t8 f3
t8 f3
deal
r2 t8
r2 f7
deal
deal
w f4
t7 f4
t7 f4
r1 t7
t3 f4
t6 t3
t6 t4
t6 t7
r1 t6
r1 f4
t3 t4
w t3
deal
deal
w f6
w t5
w f6
w f4
deal
w f5
t5 f4
t5 f4
t1 f4
deal
r1 t1
r1 f7
r1 f1
w f8
deal
w f1
t2 f1
t3 f1
w t3
w f5
w f3
w t2
w t8
w f7
w t2
t8 f3
t8 f3
r1 t8
t3 t8
w t3
w t1
t6 t3
w t6
w f1
deal
deal
deal
deal
deal
w f2
deal
deal
w f2
w t3
deal
t2 f2
t2 f2
t2 f2
deal
w f6
t2 f2
t2 f1
t4 f1
w t2
t4 f1
t4 f1
deal
deal
t4 f1
deal
w f2
w t5
t8 t4
t8 t6
w t8
t4 t6
w t4
w t5
w f8
deal
w t6
deal
w f8
deal
w t7
deal
w t4
deal
w t5
w t5
w f2
t7 f2
w f8
t1 f8
t1 f8
t7 f2
t3 f8
w t1
t3 f8
t3 f8
w t3
t7 f2
t4 f8
t5 t7
w t8
w f5
t4 f8
t2 f5
t8 f8
t8 f8
w t3
w f7
t6 f7
t6 f7
t6 f7
t6 f7
t7 f7
t5 f7
deal
deal
t5 f7
w f5
t1 f5
t5 f7
t5 f7
t3 f5
t3 f5
w f5
expect won
