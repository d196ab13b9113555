# A win in Lighthouse.
game: lighthouse
options: height=5 draw=1
seed: 1
t4 f1
t3 t2
t3 t2
t1 t3
t1 f2
t2 b1
t2 f2
t4 f2
t3 b1
deal
w f3
deal
w t2
deal
deal
deal
w f1
w t1
w f1
t1 t4
deal
w f3
t2 t4 2
t2 f2
t2 t3
deal
w t3
t3 t1 2
deal
w f4
b1 f4
b1 f1
t4 f4
t4 f3
t1 f4
t1 f3
t4 f4
expect won
