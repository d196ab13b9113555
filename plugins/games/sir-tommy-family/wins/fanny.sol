# A win at Fanny.
game: fanny
seed: 1
deal
w t1
deal
w t2
deal
w f1
deal
w t3
deal
w t2
deal
w t4
deal
w t4
deal
w t2
deal
w t3
deal
w t3
deal
w t1
deal
w t5
deal
w t3
deal
w t2
deal
w t1
deal
w f2
deal
w t1
deal
w t5
deal
w t5
deal
w t5
deal
w t5
deal
w t3
deal
w t1
deal
w t5
deal
w f3
deal
w f4
deal
w f5
deal
w t5
deal
w t5
deal
w t1
deal
w t5
deal
w t1
deal
w t1
deal
w t1
deal
w t1
deal
w t2
deal
w f1
deal
t5 f1
w t1
deal
w f2
deal
t4 f2
t4 f1
t2 f1
t5 f1
w t4
deal
w f1
deal
w f2
deal
w f1
deal
w f3
t1 f3
t1 f2
deal
t5 f2
t5 f2
w t5
deal
w f4
deal
w f1
r f1
t4 f2
t3 f4
deal
w f5
deal
w t4
deal
w f2
deal
t5 f1
t5 f1
t2 f5
t2 f3
r f3
t1 f2
t1 f2
t1 f1
w t5
deal
w t2
deal
w t4
deal
w f3
t2 f3
deal
w t4
deal
w f6
deal
t4 f6
t4 f6
w t1
deal
w f4
t5 f4
deal
w t2
deal
w f2
deal
w f5
t4 f5
deal
w t3
deal
w t4
deal
w t4
deal
w t3
deal
w t1
deal
w f6
deal
w t2
deal
w f2
deal
w t4
deal
w t5
deal
w f4
deal
w f6
deal
w t5
deal
w f7
t3 f7
deal
w t2
deal
w t3
deal
w t4
deal
w t4
deal
w f7
deal
w f3
r f3
r f5
deal
w t2
deal
w t5
deal
w t1
deal
w f3
deal
w t4
deal
w f3
t2 f3
t4 f3
deal
w t4
deal
w t4
deal
w t3
deal
w f7
deal
w f4
r f4
r f6
r f5
t3 f8
t3 f8
t5 f8
t5 f7
t5 f6
t5 f4
t2 f4
t4 f4
t2 f4
r f4
r f5
t1 f6
t1 f5
t1 f5
r f5
t2 f6
t4 f6
t4 f5
t1 f5
t1 f7
r f7
t1 f7
t3 f8
t3 f8
r f8
t1 f8
t1 f6
t3 f7
t5 f8
t5 f8
t2 f7
t3 f7
t3 f6
t4 f6
t4 f8
t4 f7
t2 f8
t4 f8
t1 f7
t5 f8
expect won
