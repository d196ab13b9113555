# A win at Blondes and Brunettes.
game: blondes-and-brunettes
options: reserve=foundations late-spaces=none
seed: 7
t4 t3
t5 t4
deal
deal
w t3
deal
w t5
t2 t5
deal
deal
w t6
deal
deal
w t3
t9 t3
t8 t9
deal
deal
w t6
w t6
t1 t6
deal
w f8
deal
deal
w t2
deal
deal
deal
deal
deal
deal
deal
deal
w t4
deal
deal
deal
deal
w t4
deal
deal
w t5
deal
deal
w t3
t7 t3
deal
w t9
deal
w t8
deal
w t9
deal
w t8
deal
w t9
deal
w t8
deal
w t4
deal
w t4
deal
w t2
deal
deal
w f7
deal
deal
w f8
t6 f8
t6 f8
t1 f8
t7 t1
deal
deal
w t1
deal
deal
w t5
deal
w t1
deal
w t8
deal
w f7
deal
deal
w t8
deal
w t1
deal
deal
w f6
t8 f6
r f6
deal
w t8
deal
w f1
deal
w f5
t8 f5
t8 f5
t8 f6
t8 f6
t7 f6
deal
w f8
t5 f8
t5 f8
t5 f8
t5 f8
t5 f8
t7 t5
w f5
w f8
w f7
w t1
w f6
t9 f6
t9 f6
t9 f6
r f6
w f6
t7 f6
t7 f5
t8 f5
t8 f5
t1 f5
t1 f5
t1 f5
t9 f5
t9 f5
w f8
deal
deal
w t4
t9 t4
deal
w f7
w f7
w f1
deal
deal
w t7
deal
w t8
deal
w t9
deal
deal
w t7
deal
deal
w f2
deal
w f1
t6 f1
t6 f7
t6 f7
t9 f7
t9 f7
r f7
t2 f7
t2 f7
t2 f7
t6 t2
t6 t2
deal
w f2
deal
deal
deal
w t1
deal
w f4
t3 f4
t8 f4
t8 f4
t9 f4
deal
w t4
deal
w t5
deal
w t9
deal
w t7
deal
w f4
t2 f4
t2 f4
r f4
r f5
r f4
r f3
r f2
r f1
r f3
t9 f1
t9 f1
t7 f1
t7 f1
t7 f1
t7 f1
t8 f1
t5 f4
t5 f4
t5 f4
t4 f2
t4 f2
t4 f2
t4 f2
t4 f2
t4 f2
t4 f2
t4 f2
t4 f2
t6 f2
t3 f3
t3 f3
t3 f3
t3 f3
t3 f3
t3 f3
t2 f3
t1 f3
t1 f3
t1 f3
t1 f3
expect won
