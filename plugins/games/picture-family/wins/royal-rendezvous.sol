# A win at Royal Rendezvous.
game: royal-rendezvous
seed: 1
t13 f13
t13 f10
t13 f5
t13 f9
t11 f5
t9 f9
t5 f14
t5 f15
t4 f9
t4 f8
t5 f8
t4 f8
t11 f8
t9 f8
deal
deal
w f6
deal
deal
deal
w f10
t11 f10
deal
deal
w f16
deal
w f7
deal
deal
deal
w f10
deal
deal
w f6
t6 f6
t9 f6
f12 f4
deal
w f4
deal
deal
w f5
t4 f5
t3 f5
deal
w f4
t6 f4
t7 f4
w f10
deal
deal
deal
deal
w f1
deal
deal
deal
w f7
t2 f7
deal
deal
w f1
deal
deal
w f12
deal
deal
w f12
f4 f12
t5 f12
t16 f12
t16 f4
t15 f12
w f7
w f7
deal
deal
deal
w f1
t15 f1
t7 f1
t16 f1
t8 f1
t10 f1
f11 f3
deal
deal
w f11
deal
deal
w f11
t1 f11
t4 f11
t5 f11
t4 f11
deal
w f1
t13 f1
t5 f1
t3 f1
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
w f2
t8 f2
t3 f2
t5 f2
t11 f2
deal
w f2
t1 f2
deal
w f2
deal
deal
w f2
t5 f2
t5 f2
deal
w f9
t8 f9
t8 f6
t8 f3
t8 f4
t5 f3
t6 f3
t13 f3
t16 f3
t7 f3
t12 f3
t14 f3
t15 f3
t3 f4
t11 f3
t2 f4
t1 f4
t9 f4
t10 f4
t4 f4
expect won
