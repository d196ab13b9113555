# A win at Variegated Canfield.
game: variegated-canfield
seed: 9
t2 f2
t4 f4
t4 f2
t4 t3
r t1
deal
w t1
deal
deal
w t1
t4 t1
w t1
deal
w f3
deal
deal
deal
deal
w f3
w t1
deal
w t2
w f1
t1 f1
t1 f3
deal
w t4
w t4
deal
deal
deal
deal
deal
w t3
w t5
w t2
deal
deal
deal
deal
deal
deal
deal
deal
w t2
deal
deal
deal
deal
deal
w f2
deal
deal
deal
deal
w t1
deal
deal
w f4
deal
w f6
deal
w t5
w t5
t1 t5 6
w t5
deal
w f7
t4 f4
t4 f3
deal
deal
deal
deal
deal
deal
deal
w f1
r f1
t4 f1
t1 t4
r f8
t1 t3
w t1
t2 f7
deal
deal
deal
w f5
t5 f5
r f5
deal
w f7
deal
w f5
deal
deal
w f7
deal
w f2
deal
w t4
deal
deal
w t1
deal
w t3
w f4
deal
w f1
w t1
deal
w f1
w f6
w t1
t5 f6
t2 t1 3
w t2
deal
w t3
w t2
deal
deal
deal
w t2
t4 t2 3
w t4
w f8
t1 f8
t1 f6
t5 f8
t1 f4
t5 f3
t2 f4
t1 f3
t5 t2
t5 f3
t5 f1
w f1
w f7
w f2
t3 f7
t1 f4
deal
deal
t1 f3
deal
w f6
w f5
t2 f5
w f5
t2 f7
t2 f4
t2 f3
t4 t2
w t4
w t1
t3 t4 5
w t3
t4 t1
t4 f7
t4 f4
t4 f3
t1 t4 4
w t1
t3 t1
w t3
t2 t3 3
w t2
deal
w f2
t2 f2
w f2
w t2
t1 t2 2
t3 f2
t3 f1
w t1
w f1
t3 t1
w t1
t3 f1
w t3
w f7
w f3
w f3
t2 f2
t1 f4
w f4
w t5
t3 f4
t1 f2
w f2
w f5
w f6
w f8
w t3
w f8
t4 f8
w f7
t5 f8
deal
w f6
t4 f6
t5 f6
t4 f5
t3 f5
w f7
w f8
t4 f6
t4 f5
t5 f8
t2 f8
t2 f7
t5 f6
t1 f8
t4 f6
t5 f5
expect won
