# A win at Windmill.
game: windmill
seed: 1
t5 f2
deal
deal
deal
w f3
deal
deal
deal
w f2
t3 f2
deal
w f2
deal
deal
deal
deal
deal
w f2
t4 f2
deal
deal
w f4
t2 f2
t1 f2
deal
w f2
t1 f2
deal
deal
t1 f2
deal
deal
deal
deal
deal
w f3
t2 f3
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
w f5
deal
deal
w f3
t2 f3
t8 f3
t1 f3
deal
deal
deal
w f2
t3 f2
deal
deal
w f1
w f1
t5 f3
t3 f3
deal
deal
deal
w f1
t5 f1
t3 f1
t5 f1
t3 f1
deal
deal
deal
deal
deal
w f1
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
t2 f1
deal
w f3
t8 f3
t8 f3
t2 f3
deal
deal
w f1
t1 f1
t3 f1
deal
deal
deal
w f4
t4 f4
deal
w f5
deal
w f1
t2 f1
t2 f1
t2 f1
t5 f1
t3 f1
deal
deal
deal
deal
deal
w f4
deal
deal
t1 f4
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f4
t6 f4
t1 f4
t5 f4
t4 f4
t6 f4
t3 f4
t3 f4
deal
deal
deal
w f1
t2 f1
t6 f1
deal
deal
deal
w f1
f5 f1
deal
deal
t5 f1
t1 f5
t5 f5
w f5
f2 f1
f2 f1
f2 f1
f2 f1
f2 f1
f2 f1
f2 f1
f2 f1
f2 f1
f2 f1
f2 f1
t6 f1
t5 f1
f3 f1
t4 f1
t2 f1
w f1
w f5
t3 f1
t7 f1
t5 f1
w f5
t7 f2
t1 f2
t1 f3
t1 f5
t1 f5
t6 f5
w f2
w f2
t6 f1
w f5
t1 f5
t3 f5
t7 f5
w f1
t3 f1
t1 f1
t2 f1
t4 f1
t2 f2
t8 f2
t7 f2
t1 f2
t6 f2
t5 f2
t3 f2
expect won
