# A win at Eights Down.
game: eights-down
seed: 1
t2 f3
t5 f2
t1 f3
deal
w t1
deal
deal
w t2
deal
deal
w t5
deal
deal
deal
t1 t2
w t1
deal
deal
t4 t1
deal
deal
w t4
t2 t4 2
w t2
deal
deal
t4 t2 3
w t4
deal
deal
deal
deal
deal
w f4
t6 f4
w t6
w f4
deal
deal
deal
deal
deal
deal
deal
w f6
deal
w t1
deal
w t5
deal
deal
w f2
deal
deal
deal
deal
deal
deal
deal
deal
w f2
deal
w t5
deal
deal
deal
w f1
t2 f1
t2 f1
t2 f1
t2 f1
w f1
deal
w f4
w f4
deal
w t2
deal
deal
w f4
t1 f4
t1 f4
t1 f4
w t1
deal
deal
deal
deal
deal
w f3
deal
w f5
deal
deal
deal
deal
deal
deal
w t6
deal
deal
w t1
deal
deal
w f2
deal
deal
deal
deal
deal
w f3
deal
w t3
deal
deal
deal
w f7
deal
w f6
deal
w f6
deal
deal
deal
w t4
deal
deal
w t1
deal
deal
w f3
t2 f3
w t2
t5 t2 3
w t5
deal
deal
w f2
t2 f2
t2 f2
t2 f2
t2 f2
w t2
deal
deal
deal
w f2
deal
deal
deal
w f1
deal
deal
w f8
deal
deal
deal
deal
deal
w f3
t1 f3
t1 f3
w f3
w f3
deal
deal
w f6
deal
deal
w f4
t4 f4
t4 f4
deal
w f1
t2 f1
w f1
deal
w t2
w t4
deal
deal
deal
deal
w f6
t5 f6
deal
w f5
deal
deal
w f7
w t5
deal
deal
deal
w t3
deal
w t4
deal
w f2
deal
w t6
deal
w f3
deal
deal
w f5
w t2
deal
deal
deal
w f8
t6 f8
t6 f8
t6 f8
deal
w f8
t5 f8
w t2
w t5
w t6
deal
t4 t5 2
w t4
t2 t3 3
w t2
t4 t2
w t4
w f2
deal
deal
deal
w f5
t3 f5
t3 f5
t3 f5
t3 f5
t3 f5
t3 f5
w t3
deal
deal
deal
w t2
w t1
w t5
w t3
deal
deal
w f8
t5 f8
t5 f8
t5 f8
t5 f8
deal
w f1
deal
w f7
deal
w f6
deal
deal
w f6
t4 f6
deal
w f5
deal
w f6
w f6
w f6
w f1
w f5
deal
w f7
t6 f7
t2 f7
t2 f7
t2 f7
t1 f7
t1 f7
t3 f7
t3 f7
expect won
