# A win at Sir Tommy.
game: sir-tommy
seed: 2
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
w t2
deal
w t3
deal
w t3
deal
w f1
deal
t2 f1
w t2
deal
w t3
deal
w f1
deal
w t4
deal
w t3
deal
w t3
deal
w t4
deal
w t4
deal
w t4
deal
w t2
deal
w t4
deal
w f1
t1 f1
t3 f1
t3 f1
deal
t4 f1
t4 f1
t4 f1
t2 f1
w t3
deal
w t3
deal
w t2
deal
w f2
t3 f2
deal
w f1
deal
w t2
deal
w t4
deal
w f2
t1 f2
t3 f2
t2 f2
deal
t3 f2
t4 f2
w f2
t3 f2
t4 f2
t4 f2
deal
t3 f1
w t2
deal
w t3
deal
w f3
deal
w t2
deal
w t3
deal
w f4
deal
w t4
deal
w f3
deal
w t3
deal
t1 f3
w f3
t2 f3
t2 f3
deal
t3 f3
w t1
deal
w t3
deal
w t1
deal
w t3
deal
w t4
deal
w t1
deal
w f3
deal
w t4
deal
w t4
t1 f2
deal
w f4
t4 f4
t2 f4
t1 f4
t1 f3
t2 f4
t2 f4
t3 f3
deal
w f4
deal
w f4
t3 f4
t3 f3
t1 f3
t4 f3
t3 f4
t4 f4
t4 f4
expect won
