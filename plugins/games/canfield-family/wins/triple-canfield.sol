# A win at Triple Canfield.
game: triple-canfield
seed: 1
t1 t6
r t4
t5 t1
t4 t5 2
t3 t5
t1 t3 2
t5 t1 4
t1 t5 5
t4 t1
r f1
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
deal
w f4
t2 f4
t4 f4
t6 t4 2
t6 f4
t6 f5
t6 t1
r f6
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
w f7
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
deal
w f4
deal
deal
deal
w t5
t3 t5 3
r t6
r t7
r f2
r f8
t2 t3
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
w t6
deal
w t7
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
deal
deal
deal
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
deal
deal
deal
deal
deal
deal
w f9
deal
deal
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
w t6
t3 t6 2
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
deal
deal
w f4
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
w f4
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
deal
deal
deal
w f1
deal
w f5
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
deal
deal
deal
deal
deal
deal
w f6
deal
deal
w f8
deal
deal
deal
w f10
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
w f5
deal
deal
deal
deal
deal
deal
deal
w f11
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
deal
deal
deal
w f12
t4 f10
t5 f9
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
w f4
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
w f11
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
deal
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
deal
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
deal
deal
deal
deal
deal
w f12
t4 f3
t5 f10
t4 f8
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
deal
deal
w f10
t4 f10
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
deal
deal
deal
deal
deal
w f5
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
w f5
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
deal
deal
deal
w f5
deal
deal
deal
deal
deal
deal
w t6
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
deal
deal
deal
w f12
deal
deal
deal
w t2
deal
deal
deal
w f11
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
w f5
deal
w f5
deal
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
w f10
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
w f11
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
w f1
deal
deal
deal
deal
deal
deal
deal
w f12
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
deal
w f5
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
deal
deal
deal
deal
deal
deal
w f3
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
w f4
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
deal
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
deal
deal
deal
deal
w t7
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
w t4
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
w f12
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
deal
deal
deal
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
deal
deal
deal
w t7
deal
deal
deal
deal
deal
deal
deal
w f9
t5 f9
deal
deal
deal
deal
w f9
deal
deal
deal
w f2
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
w f1
deal
deal
deal
deal
deal
deal
deal
w f9
deal
deal
deal
deal
deal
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
deal
deal
deal
w t3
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
w f2
deal
deal
deal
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
deal
deal
w f7
t1 f7
t5 f8
t6 f12
w f11
t1 f8
t2 f3
t5 f7
t2 f10
t5 f12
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
w f11
t1 f3
t4 f8
t6 f7
w t2
t6 f8
t5 f3
t3 f3
w f3
t5 f8
deal
deal
deal
deal
deal
deal
w f8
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
w f11
deal
deal
deal
deal
deal
deal
deal
w t5
w f10
deal
deal
deal
deal
deal
deal
deal
deal
deal
w f7
deal
w t2
deal
deal
deal
t7 f11
t7 f7
t1 f12
t6 f6
w f6
t5 f10
t5 f7
t3 f10
t2 f10
deal
deal
deal
deal
w f10
deal
deal
w f10
t5 t2
deal
w t5
t3 f6
w t1
w t2
w f12
t5 f6
w t5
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
deal
w f11
t6 f11
t6 f3
t7 f12
t7 f7
t5 f3
deal
deal
deal
w f3
deal
deal
deal
deal
deal
w f12
deal
deal
deal
deal
w f9
t4 f9
w t4
deal
deal
deal
deal
w f9
t2 f9
t2 f11
t2 f7
w f7
w f9
t3 f8
t6 f12
t7 f11
deal
w f12
w f9
t1 f9
t4 f8
w f11
expect won
