# A win at Plait.
game: plait
seed: 2
deal
t4 f8
w f8
c6 f8
c1 f8
c3 f8
deal
deal
deal
w f8
w c1
w c3
deal
deal
deal
deal
deal
w f1
c2 f1
w c2
deal
deal
deal
deal
w c6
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
w f8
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
w f1
c3 f1
t3 f1
w c3
deal
deal
deal
deal
w f2
deal
w f3
deal
deal
c3 f2
w c3
w f1
t1 f3
deal
deal
w f2
deal
deal
deal
r f2
t3 f2
w f7
w f5
deal
deal
deal
w f8
deal
deal
deal
deal
deal
deal
deal
deal
w f6
deal
deal
w f5
w f7
deal
deal
deal
deal
w f3
deal
deal
deal
t3 f3
deal
r f5
w f6
deal
deal
w f2
deal
deal
deal
w f1
deal
deal
deal
deal
w f8
deal
deal
deal
w f7
deal
deal
deal
w f8
c7 f8
c5 f8
w c5
w c7
w f8
deal
deal
deal
w f1
deal
deal
w f1
deal
deal
deal
t2 f1
deal
w f7
deal
w f4
c5 f4
deal
w f7
r f7
w c5
c7 f7
t4 f7
deal
w c7
deal
deal
deal
deal
deal
w f2
t2 f2
deal
deal
deal
deal
r f1
w f3
deal
deal
deal
deal
t3 f3
deal
w f6
deal
deal
deal
deal
w f4
deal
deal
w f1
deal
deal
deal
w f2
t2 f2
r f2
c4 f2
w c4
deal
w f6
deal
w f5
r f5
r f7
deal
deal
w f2
deal
w f3
c4 f3
deal
deal
deal
deal
deal
w c4
deal
deal
w f5
deal
deal
deal
w f6
c4 f6
deal
w f6
t3 f6
w c4
deal
w f7
c3 f7
w c3
deal
deal
w f4
c3 f4
c7 f4
t3 f4
w c3
c5 f4
w f4
c3 f6
w c7
w c3
w c5
w f4
w f4
w f6
t2 f6
t1 f6
t3 f6
deal
w f7
c1 f7
deal
w t3
deal
deal
w f5
c8 f5
c3 f5
deal
w f3
c6 f5
t2 f3
c5 f3
t3 f3
c4 f3
c2 f5
t4 f5
w f5
deal
w f4
c7 f4
expect won
