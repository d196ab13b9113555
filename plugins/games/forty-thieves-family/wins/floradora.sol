# A win at Floradora.
game: floradora
seed: 79
t4 t2
deal
w f9
t1 t4
deal
w t6
deal
w t5
deal
deal
w f1
t6 f1
t6 f1
t6 f1
t6 t2
t6 f2
t6 f3
deal
deal
w f9
deal
w t5
deal
w t6
w t6
deal
w t6
t3 t6
t3 t6
t3 t1
t3 f2
t3 f3
t5 f3
t5 f3
t5 t6
t2 t6
deal
w f1
deal
w t5
t2 t1
t2 t5
t2 t6
t1 t5
t3 t6
t2 t3
t2 t3
deal
deal
w f9
deal
deal
deal
w f4
t6 f4
deal
deal
w t5
deal
w f5
deal
deal
w t4
w t4
t2 t4
t2 t5
t1 t2
t1 t3
w t3
t4 t1
f1 t2
f1 t2
t5 t2
t5 f1
t5 t3
deal
w f9
deal
deal
w f9
f1 t3
t2 t3
t2 f1
t2 f1
deal
deal
deal
w f1
deal
w f3
t5 f3
t5 t1
t5 t4
t2 t1
t5 t2
t5 f1
t5 t3
t5 t1
t4 t5
t4 t2
t5 t2
w t5
f1 t2
deal
w t2
t1 t2
deal
w t1
deal
w t5
deal
deal
w t5
deal
w t5
f1 t5
t2 t5
t2 f1
t2 f1
deal
w f2
deal
w f6
t3 f6
t6 f6
t6 f6
t1 f6
t1 f6
t1 f6
deal
deal
deal
w f6
deal
w f3
t1 f3
t1 f6
t1 f2
t6 f2
t1 t4
t1 f4
w t1
t6 f2
t6 t2
f1 t6
f1 t2
t5 t2
t5 f1
t5 f2
t6 f1
t5 f1
t4 f1
t4 f6
t6 t5
t6 f3
t6 f3
t6 f6
w t6
t4 t6
t4 f6
deal
deal
deal
w f5
deal
deal
w f3
t4 f3
w t5
deal
deal
deal
w f9
t4 f5
w f5
deal
deal
deal
w t6
w t3
w t4
w t6
deal
deal
deal
w f4
deal
deal
deal
deal
w f2
w t6
deal
deal
w f1
w t1
w t5
deal
w f7
w t4
w f7
w t5
w t5
t2 f5
w t2
t1 t4
t1 f1
w t1
w f7
t5 f7
t5 f7
t5 f7
deal
w t1
t4 t1
deal
w f8
t3 f8
t3 f8
t3 f8
t3 f4
t2 f8
t3 f5
t5 f5
t5 f5
deal
t2 f8
w f8
t5 f2
t5 f2
w t5
w f4
w t5
t4 f2
t4 f1
t4 f9
t6 f8
t3 f4
t2 f7
t6 f5
t3 f7
t2 f4
w f4
t1 f5
t3 f7
t2 f8
t6 f7
t2 f8
t1 f5
t1 f5
t5 f8
t5 f2
w f7
t6 t4
t6 f8
deal
w f9
deal
w f4
t4 f4
t4 f4
deal
w f7
expect won
