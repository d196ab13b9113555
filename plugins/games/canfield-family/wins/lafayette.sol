# A win at Lafayette.
game: lafayette
seed: 1
t4 t2
deal
w f1
deal
w f5
deal
deal
deal
deal
w f2
deal
deal
deal
w f3
deal
deal
deal
deal
deal
w t1
r t1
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
w f6
deal
deal
deal
deal
w f7
deal
deal
deal
w f2
deal
w f2
deal
deal
deal
deal
deal
deal
w f4
deal
w f7
deal
deal
deal
w f4
deal
deal
deal
deal
deal
deal
deal
deal
w f4
deal
deal
deal
deal
deal
deal
w f4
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
w f5
r f5
r f1
r t3
r f8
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
w f5
w f3
deal
deal
deal
deal
deal
deal
deal
w f7
deal
deal
deal
deal
w f5
deal
deal
deal
deal
w t2
deal
deal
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
w t1
t3 f3
t3 f1
t3 f1
t3 f6
r f1
r f8
r f4
r t3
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
w f6
deal
w t3
deal
deal
deal
w t3
deal
deal
deal
deal
w f8
t1 f3
w f3
w f3
t2 f3
t2 f5
t2 f6
deal
w f6
t4 f5
t3 f5
t3 t2
t3 f8
t1 f5
t1 f4
t1 f1
t2 f4
w f4
w f7
w f5
t3 f4
expect won
