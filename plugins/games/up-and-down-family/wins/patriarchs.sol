# A win at Patriarchs.
game: patriarchs
seed: 2
t5 f8
t5 f1
t4 f2
t7 f2
t3 f8
deal
deal
deal
deal
w f2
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
w f6
deal
deal
deal
w f7
deal
w f4
deal
deal
deal
deal
deal
w f1
t4 f1
deal
deal
deal
deal
deal
deal
deal
w f5
deal
w f2
t3 f2
deal
w f4
t9 f4
deal
w f3
deal
deal
deal
deal
deal
deal
w f4
deal
deal
w f3
t9 f3
t6 f3
t2 f3
deal
deal
deal
w f4
deal
deal
deal
deal
w f7
t2 f7
deal
w f2
t2 f2
deal
deal
deal
w f3
deal
deal
w f3
deal
deal
w f4
deal
w f1
deal
w f5
deal
w f6
t1 f6
w f5
w f1
t8 f1
t7 f5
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
w f5
f1 f5
f1 f5
f1 f5
f1 f5
t9 f5
deal
deal
w f4
f8 f4
t4 f4
deal
w f7
f3 f7
f3 f7
t8 f7
deal
deal
deal
w f8
deal
deal
w f1
deal
deal
w f3
deal
deal
w f2
f6 f2
f6 f2
t1 f2
deal
deal
deal
deal
w f5
deal
deal
w f8
t8 f8
t1 f8
deal
deal
deal
deal
deal
deal
deal
w f7
t2 f7
t7 f7
t2 f7
t3 f7
deal
deal
w f8
deal
deal
deal
deal
w f6
deal
deal
deal
w f8
deal
w f3
deal
w f2
deal
deal
w f1
t8 f1
t4 f1
w f8
t6 f8
deal
deal
w f4
deal
w f6
t3 f6
t9 f6
t4 f6
t5 f6
t2 f6
t1 f6
t3 f6
t1 f1
t9 f6
t5 f6
t5 f8
t4 f1
t2 f4
t5 f4
t2 f1
t6 f1
t2 f3
t8 f1
t4 f1
t3 f3
t9 f3
t7 f3
t5 f3
t1 f5
expect won
