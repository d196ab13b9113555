# A win at Zerline Three Decks.
game: zerline-three-decks
seed: 1
t8 f1
t8 r
t3 f2
t6 r
t7 r
t3 f3
t4 t3
t2 t8
t7 t4
t2 t4
t6 t4
t6 t3
t1 t3
t2 f1
t6 f4
t7 r
t7 f5
t2 f3
t5 t8
t5 r
t1 r
t1 t2
t5 t1
t5 t3
t8 t2
t8 t3
t8 t6
deal
r t1
w t1
deal
t4 t8
deal
deal
deal
t4 r
w t4
deal
w f3
w f3
t6 f3
t1 t6
t5 t1
t3 t1
deal
w t1
deal
w f6
deal
w t5
w t5
r t5
t1 r
t1 t6
r t6
t7 t6
deal
t4 r
w t4
deal
deal
deal
deal
w t7
deal
w t7
r t7
t2 r
t2 t1
deal
deal
w t1
deal
w f2
w t8
w t7
deal
deal
t8 t7
t8 t4
t7 t4
t6 t1
deal
deal
w t5
deal
w f7
deal
w f6
w t7
deal
t7 t5
t7 t8
t4 t8
t4 t7
deal
deal
w t2
t6 t2
t6 t3
t1 t2
t1 t3
t1 t6
t3 t6
deal
t2 t6
t3 t1
r t1
t6 t1
t2 r
deal
t2 t3
t6 t3
t6 t2
t3 t2
t1 t2
t1 t3
deal
w f3
t2 t3
deal
deal
t1 t6
t2 t6
t5 t7
deal
w f2
t2 f2
t1 f2
t8 t5
t8 t4
t7 t4
t7 t8
t4 t8
t4 t7
deal
deal
deal
w t4
deal
w f2
w t4
deal
t2 t1
deal
deal
w t1
w t1
deal
deal
w f8
deal
deal
w f1
deal
w t4
deal
deal
deal
deal
deal
w f9
deal
w t2
t8 t7
t5 t8
deal
t7 t5
t3 f9
t4 t5
t4 t7
t5 t7
deal
w t7
deal
w t7
deal
w t7
deal
deal
deal
w f7
t1 f7
t6 t1
t6 t7
r t7
r f2
t1 r
t1 t6
deal
t3 t6
deal
w t2
t3 t1
r t1
t4 r
t4 t2
r t2
t4 r
t4 r
t4 f7
t4 t3
t8 t2
deal
deal
w f4
t6 f4
t6 f4
t6 f4
t6 f4
r t6
r t6
t4 t6
w t4
r t6
r f9
t3 f9
w f9
r f4
t8 r
t8 r
t1 r
t1 t3
w t2
deal
deal
w f2
deal
w f1
t1 f1
t1 f1
t1 f1
t1 f1
t5 f1
t7 t3
t7 t1
r t1
t7 r
t3 r
deal
t4 r
w t4
deal
w f5
t1 f5
t3 f5
t1 t3
t1 t7
t3 t7
t3 f5
r t1
r t7
r t3
t2 r
t3 r
deal
t2 r
deal
w t2
deal
w f2
t5 f2
t8 f2
w t3
t6 t5
deal
deal
w t6
deal
w f10
r t5
w t6
deal
deal
deal
w f11
deal
w t3
t2 r
t6 t2
t5 t6
r t5
deal
w t4
w t4
deal
deal
w f6
t3 f6
t7 r
t7 t3
t7 f6
t7 f6
t7 f6
w t7
r t3
t5 r
t6 t5
t6 t4
r t4
t7 r
t7 t5
w t5
w t5
deal
w f9
deal
w t8
deal
deal
w t6
t4 t6
deal
deal
w f11
deal
deal
w f10
t2 t4
deal
deal
deal
deal
w t7
r t7
r t5
r f6
t7 r
t7 f4
t3 r
t6 f4
t2 f4
w t3
w t2
w t2
deal
w f6
deal
deal
t3 r
t3 t5
w t2
deal
w f8
r f8
r t5
t7 t6
w t6
t4 t7
deal
w t7
r t6
t3 r
t5 r
t3 t6
t3 f3
t3 f3
t3 f3
t3 f1
t4 f3
t4 f3
w t4
w t4
w f8
t3 t4
w t3
w f4
t5 r
w t5
w t6
w t3
w f3
w t1
w f1
w f5
w f4
t3 f1
t3 f3
r t6
t2 t4
r t5
t6 r
t6 f7
t6 r
w t6
w t8
w f1
w f9
w t8
w t3
w f10
w f2
w t4
r t4
r f10
r t6
r t1
t5 r
t5 t6
t5 f10
t5 f7
t5 f7
t7 f7
r t6
t7 f7
t7 f7
t8 f7
t5 t2
w f7
t8 t3
t8 f2
t4 r
deal
w f10
deal
w f11
t4 t2
t4 t5
t2 t5
r t5
deal
w t5
deal
w f5
w f5
t4 f5
r f5
r f6
deal
deal
w f7
deal
w f4
t1 t3
deal
w f12
t7 t1
t4 t1
deal
w f12
t6 f12
t6 f12
t6 f12
t6 f12
t6 f12
t6 f12
t6 f12
t6 t3
t6 f5
t7 f5
t4 t6
t4 t7
deal
t4 f5
t3 t6
deal
w t3
t3 r
t6 r
deal
t3 t7
deal
w f9
w f9
t1 f9
t7 f9
t3 f9
t3 f9
w t2
deal
w f10
t6 t7
r t7
t1 t6
deal
r t6
w t7
deal
w f8
w f8
t2 r
t2 t7
r t7
t2 t6
t2 r
t2 f6
t1 f6
t5 r
t5 t7
t5 f8
t5 f8
r t7
t6 r
t5 r
t5 f12
t6 t5
t6 t2
t6 t1
t5 t2
t5 t1
t5 t6
t2 t1
t2 t6
t2 t5
t6 t5
t6 t2
t5 t2
t5 t6
t5 f6
deal
w f12
t6 f12
t6 f12
deal
w f11
t7 f11
t7 f11
t7 f11
t7 f11
t7 f8
t7 f8
t7 f8
r f11
t1 f11
t1 f11
t7 f11
t7 f11
t2 r
t2 f8
t1 t2
r t2
t1 f8
deal
w f10
r f10
r f10
t2 f10
t2 f10
t2 f10
expect won
