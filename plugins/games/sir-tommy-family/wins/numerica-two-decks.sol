# A win at Numerica Two Decks.
game: numerica-two-decks
seed: 1
deal
w t1
deal
w t2
deal
w t3
deal
w t4
deal
w t5
deal
w t4
deal
w t2
deal
w t6
deal
w t4
deal
w t3
deal
w t2
deal
w t5
deal
w t5
deal
w t5
deal
w f1
deal
w t3
deal
w t5
deal
w t2
deal
w t2
deal
w t1
deal
w t3
deal
w t5
deal
w t3
deal
w t3
deal
w t4
deal
w t1
deal
w t6
deal
w f2
deal
w t5
deal
w t3
deal
w t3
deal
w t5
deal
w t5
deal
w t4
deal
w t6
deal
w t3
deal
w f3
deal
w f4
deal
w f5
deal
w t3
deal
w t5
deal
w t6
deal
w t5
deal
w t6
deal
w t6
deal
w t6
deal
w t3
deal
w t6
deal
w f1
t5 f1
deal
w t6
deal
w f2
deal
t2 f2
t2 f1
t3 f1
t5 f1
w t5
deal
w f1
t5 f1
deal
w f2
deal
t2 f2
t3 f2
t3 f2
w f2
deal
w f3
t6 f3
deal
w t5
deal
w f4
deal
t4 f4
w f1
deal
w f5
deal
w t2
deal
w f2
deal
t1 f5
t1 f3
t6 f3
t6 f1
t6 f1
w t1
deal
w t3
deal
w t4
deal
w f3
deal
t3 f3
w t4
deal
w f6
deal
w f2
deal
w f4
deal
t3 f3
t3 f3
t2 f4
t2 f4
t5 f2
t5 f1
t3 f1
t4 f6
t4 f6
w t3
deal
w f2
t6 f2
deal
w f5
t2 f4
deal
w f6
deal
w t6
deal
w t2
deal
t4 f5
t4 f5
t1 f6
t4 f5
t4 f4
t5 f4
t5 f5
w t4
deal
t1 f6
w t2
deal
w t1
deal
t5 f5
t5 f3
t5 f3
w f3
t5 f3
t5 f4
deal
w t5
deal
w f5
deal
w f6
deal
w t3
deal
w t3
deal
w t2
deal
w f7
deal
t4 f7
w t6
deal
w t1
deal
w t4
deal
w t5
deal
w f7
deal
w f6
deal
w t4
deal
w t3
deal
w t4
deal
w t5
deal
w t4
deal
w f4
deal
w t4
deal
w f5
deal
w t1
deal
w f7
deal
t2 f7
t2 f6
t6 f6
t1 f8
t1 f8
t6 f4
t6 f4
t3 f8
t2 f5
t6 f7
w f7
t1 f8
t3 f8
t3 f8
t6 f8
t6 f7
t3 f7
t3 f6
t4 f7
t4 f5
t4 f8
t4 f6
t3 f7
t3 f7
t3 f8
t5 f8
t3 f8
t5 f8
t5 f6
t4 f7
t5 f8
expect won
