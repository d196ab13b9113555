# A win at Eagle Wing.
game: eagle-wing
seed: 1
t1 t5
t6 t1
t8 t5
deal
w f2
deal
deal
deal
deal
w t7
deal
deal
deal
w t1
deal
deal
deal
deal
deal
w f2
deal
w f3
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f3
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f1
t8 f1
deal
deal
w f2
deal
w t2
deal
deal
w f2
t8 f2
t8 t4
t8 f2
deal
w f3
deal
deal
deal
deal
w t8
deal
deal
deal
deal
deal
deal
w t2
deal
deal
w f2
t4 f2
t4 f2
t6 t4
t6 f1
t6 f4
t3 t6
t4 f4
t4 f4
deal
deal
deal
deal
deal
w f4
t6 f4
t6 f4
t5 f4
t5 f4
t5 f4
w f4
t7 f4
t7 f4
w f4
w t5
w t6
w t7
deal
w f3
t1 f3
t1 f3
t1 f3
deal
w f1
t7 f1
w f1
t2 f1
w t1
t2 f1
t2 f1
w t2
w t6
w t7
deal
w f1
t3 f1
t1 f1
deal
deal
w f3
w f2
t2 f3
t8 f2
t4 f3
t8 f2
t7 f3
t6 f3
t6 f3
t5 f2
expect won
