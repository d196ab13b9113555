# A win at Preference.
game: preference
seed: 1
t1 t5
t8 t5
w t5
deal
deal
w f2
t3 t5
deal
deal
deal
w t4
deal
deal
w f1
deal
t3 f1
deal
deal
deal
deal
t6 t3
t1 t6
deal
deal
w t7
deal
w t6
deal
deal
w t3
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
w f2
t5 f2
t5 f2
t5 f2
t5 f2
t5 f2
t5 f2
t7 f2
t7 f2
deal
w t3
deal
w f1
t5 f2
w t4
deal
w f3
deal
w t2
deal
w t8
deal
w f3
deal
w f4
t3 f4
t3 f4
t3 f4
t3 f4
w f1
w t2
w f1
t5 t3
t2 f1
t2 f1
t2 f1
t2 t3
t8 f1
t8 f1
t5 f1
t8 f1
t5 f3
t8 f3
t8 f2
w f4
t6 f4
t6 f4
t6 f4
t4 f3
t4 f3
t4 f3
t8 f3
t3 f4
t3 f4
t3 f4
t1 f3
t5 f3
t7 f3
t2 f3
expect won
