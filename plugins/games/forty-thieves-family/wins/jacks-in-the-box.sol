# A win at Jacks in the Box.
game: jacks-in-the-box
seed: 33
t1 c1
deal
deal
deal
w t1
w t1
w c2
t5 t1
c1 t5
deal
w f2
deal
t2 c1
w t2
t4 t2
c1 t4
deal
w c1
deal
w c3
deal
w f3
t3 c4
c1 t3
deal
w c1
deal
deal
deal
w f2
deal
w f1
c1 f1
w c1
deal
deal
deal
w f6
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
w t3
deal
deal
deal
deal
deal
w t1
deal
deal
deal
deal
deal
deal
w f2
deal
c4 f2
w f4
w f4
deal
deal
deal
w t4
deal
w t4
w c4
deal
w f1
c1 f1
t5 c1
w t5
c4 t5
w c4
w t5
t6 t5
w t5
w t4
c1 t6
w c1
deal
w f5
deal
deal
w t6
c1 t6
w c1
w t6
deal
w f3
deal
deal
deal
deal
deal
deal
deal
deal
w f3
deal
w f8
t1 f3
c1 f3
w c1
w f5
deal
w t6
deal
deal
w f4
c1 f4
t1 c1
t1 f3
t1 f3
w t1
t4 f3
t4 f3
t4 f3
t4 f3
c3 t4
deal
w t4
deal
deal
w f2
t3 f2
t3 f2
w t3
w t3
w c3
t1 f2
w t1
c3 t1
t2 c3
t2 t1
w t2
c3 t1
deal
w f1
w f1
t2 c3
c4 t2
w c4
w t2
deal
deal
w f1
t5 f1
w f1
deal
w f3
deal
w f6
c3 f6
w c3
w f6
w f6
c3 f6
t6 c3
t6 f2
t6 f2
t4 f2
t4 f2
w t4
w t4
w t2
deal
w t2
c4 t2
w c4
w f6
w f4
c3 f6
deal
w t6
t5 c3
t5 f1
t5 f1
t5 f1
c4 t5
w c4
deal
deal
deal
deal
deal
w f6
w f5
t4 f5
t6 f6
t4 f5
w t4
w f5
t6 f6
t6 f6
c2 t6
t4 t6
w t4
w c2
w t6
deal
deal
w t6
c1 t6
c4 c1
c2 c4
deal
deal
w c2
deal
deal
w f8
deal
deal
w f5
c2 f5
c3 f5
w c2
w f5
w f5
c4 f5
deal
w t1
deal
w t5
deal
w f7
deal
t3 f7
t3 f7
deal
w f4
t2 f4
t2 f4
t2 f4
t2 f4
t2 f4
c2 f4
deal
w f7
t6 f7
t6 f7
t6 f7
t6 f7
t6 f7
w f7
w f7
c1 f7
deal
w f8
deal
w f8
t4 f8
t1 f8
t1 f8
t1 f8
t1 f8
t1 f8
t5 f8
t5 f8
expect won
