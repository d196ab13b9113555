# A win at Westhaven.
game: westhaven
options: part-runs=yes
seed: 1
t4 t6
deal
deal
t9 t3
deal
w f1
deal
deal
w f2
deal
deal
deal
deal
w t2
t6 t2 2
t10 t6
t10 f3
t4 f3
t7 t10
t1 t7
t1 t7
t7 t8 3
t5 t7
t5 t3
deal
deal
w t7
t8 t7 4
deal
w t6
t9 t6
t4 t9
t2 t4 4
t9 t4 2
t3 t9 3
deal
deal
w f4
t6 f4
t6 f3
t3 f4
t3 f3
t7 f3
t6 t7 2
t8 t6
t8 f3
t1 f3
t2 t1
t2 t10
deal
deal
w f2
w f4
deal
deal
deal
w f2
deal
w f1
t6 f2
w t9
w t2
w f1
t7 f1
t6 f1
t7 f2
t7 f1
t5 f3
t7 t3 2
t2 t7
w t2
w t1
w f2
w t5
w f4
t3 f2
w t4
w f4
t4 f4
t4 f2
t7 f4
t10 f4
t2 t5
t7 t1 3
t10 t5 2
t1 f3
t9 f4
t5 f3
t5 f4
deal
deal
w f1
w f2
t3 f1
t4 f1
t1 f1
t1 f3
t4 f2
t4 f1
t1 f1
t5 f3
t1 f3
t9 f2
t4 f2
t5 f1
t9 f4
t4 f4
t9 f2
expect won
