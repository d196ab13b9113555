# A win at Fly.
game: fly
seed: 1
w t1
deal
w t2
deal
w t3
deal
w t1
deal
w t1
deal
w t4
deal
w t2
deal
w t3
deal
w t2
deal
w t5
deal
w t2
deal
w t4
deal
w t3
deal
w t5
deal
w t5
deal
w t5
deal
w t5
deal
w t5
deal
w t2
deal
w t3
deal
w t5
deal
w t5
deal
w t5
deal
w t3
deal
w t5
deal
w t3
deal
w t3
deal
w t3
deal
w t3
deal
w t3
deal
w f1
t5 f1
deal
w t3
deal
w f2
t2 f2
deal
w t5
deal
w t5
deal
w f1
t2 f1
deal
w t2
deal
w f3
t1 f3
t1 f2
t1 f1
t5 f1
t5 f1
deal
w t1
deal
w f4
t3 f4
t3 f2
t5 f2
deal
w f1
deal
w f5
t4 f5
t4 f3
t3 f3
t5 f3
t5 f2
t3 f1
r f1
t5 f1
t2 f2
t5 f2
r f1
r f2
t2 f2
deal
w t4
deal
w t1
deal
w t1
deal
w f3
t5 f3
t5 f3
deal
w t4
deal
w t5
deal
w f6
t4 f6
deal
w f3
t3 f3
deal
w f4
r f4
t5 f4
deal
w t2
deal
w f2
t3 f2
deal
w f5
t1 f5
deal
w f6
t4 f6
deal
w f3
t3 f3
t3 f5
t3 f4
t5 f4
r f4
r f6
deal
w t5
deal
w f7
deal
w t5
deal
w t5
deal
w t4
deal
w t3
deal
w f4
deal
w f5
r f5
t1 f5
t1 f4
t4 f4
t3 f4
deal
w t3
deal
w t1
deal
w t3
deal
w f5
deal
w f8
deal
w t4
deal
w t4
deal
w f7
t5 f7
t1 f7
r f7
r f6
deal
w f6
t2 f6
t2 f5
t4 f5
r f5
deal
w t4
deal
w f8
deal
w t5
deal
w f6
deal
w t1
deal
w f6
t2 f6
t1 f6
deal
w t1
deal
w t2
deal
w f8
t3 f8
t3 f8
deal
w f7
r f7
t3 f7
t1 f7
r f7
r f8
t5 f8
t5 f8
t4 f7
t3 f8
t2 f8
t5 f8
t4 f7
t5 f8
expect won
