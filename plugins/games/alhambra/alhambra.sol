# A win at Alhambra.
game: alhambra
options: wrap=yes
seed: 9
t5 f3
deal
w f8
deal
deal
w f7
deal
deal
deal
deal
w f3
t1 f3
deal
deal
w f1
deal
deal
deal
deal
deal
w f3
t2 f3
deal
deal
w f6
deal
deal
w f2
deal
w f1
t7 w
deal
deal
w f8
deal
deal
w f3
deal
deal
deal
w f2
deal
deal
deal
deal
t5 f2
t3 f2
t5 f3
deal
w f8
deal
deal
deal
t8 f8
deal
w f5
deal
t7 f5
t7 f7
t7 f4
deal
w f2
deal
t4 f2
deal
w f5
deal
w f4
deal
deal
w f7
deal
w f2
deal
deal
deal
w f6
t6 f5
deal
deal
deal
w f1
deal
deal
w f5
deal
t4 f5
w f5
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
t2 w
deal
deal
t2 f1
t4 f1
deal
w f5
t5 f5
t6 w
deal
deal
deal
w f3
deal
w f3
deal
w f5
deal
deal
deal
w f8
t3 f8
deal
t1 f8
deal
w f4
t6 f4
t8 f4
deal
deal
deal
w f4
w f4
deal
w f2
t1 f4
deal
w f1
deal
deal
t6 f2
deal
w f1
t1 f1
t2 w
t8 w
deal
t8 f7
t3 f7
deal
w f2
deal
deal
deal
w f7
deal
deal
deal
w f7
deal
w f6
deal
deal
deal
w f6
deal
w f1
deal
w f2
deal
deal
deal
deal
deal
w f4
deal
deal
w f5
w f5
deal
deal
w f3
w f3
deal
w f6
w f6
w f3
deal
deal
w f7
w f7
w f7
w f6
deal
deal
deal
w f8
deal
w f6
w f6
deal
deal
deal
w f7
deal
deal
deal
w f6
w f6
w f6
deal
w f8
w f8
t4 f8
w f8
deal
w f7
deal
w f1
t3 f1
deal
w f4
deal
deal
w f1
deal
w f4
w f4
expect won
