# A win at Acey and Kingsley.
game: acey-and-kingsley
seed: 2
r2 f5
t4 f1
t3 f5
t1 f5
t3 f5
t3 f2
t1 f6
deal
deal
deal
w f1
deal
w f3
deal
deal
w f5
r1 f5
t2 f5
deal
w f1
r1 f6
r2 f6
deal
deal
w f7
deal
w f1
t4 f1
t4 f2
t4 f4
t4 f8
t4 f6
r2 f2
t2 f6
t4 f2
f5 f2
f5 f1
deal
deal
w f3
f5 f1
r2 f1
t1 f1
t1 f4
deal
deal
deal
deal
w f3
deal
w f5
deal
w f7
t2 f7
t2 f5
t2 f5
deal
w f6
t2 f6
deal
deal
deal
w f2
deal
w f3
f5 f3
f5 f3
f5 f2
f5 f2
t2 f2
t2 f8
t2 f1
t2 f6
w f1
w f3
r2 f1
r2 f5
r2 f6
w f6
t4 f6
t2 f6
t2 f7
r2 f5
f3 f7
f3 f5
w f5
t4 f5
t4 f2
t1 f2
deal
w f7
r2 f7
r2 f5
t1 f5
t1 f4
w f5
t3 f5
t3 f2
w f4
f7 f4
f7 f3
t1 f3
t1 f3
deal
deal
deal
w f3
f8 f3
t3 f3
t4 f8
t4 f3
t3 f8
t4 f8
r1 t3
r1 t4
r1 f4
r1 f8
r1 f7
r1 f4
r1 f4
r1 f7
t1 f7
r1 f7
w t1
w f7
r2 f7
w f7
r2 f8
w f8
w f4
r2 f8
w f8
r1 f8
t2 f8
t3 f8
t1 f4
r1 f4
t4 f4
expect won
