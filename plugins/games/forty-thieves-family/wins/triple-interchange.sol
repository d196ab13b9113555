# A win at Triple Interchange.
game: triple-interchange
seed: 4
t9 t8
t7 t8
t4 t7
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
w f1
t3 f1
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
deal
deal
deal
deal
deal
deal
deal
deal
w f2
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
deal
deal
deal
deal
deal
deal
deal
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
t5 f1
deal
deal
deal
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
w f1
deal
w f1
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
w f1
t8 f5
t8 f4
t8 f4
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
w f4
t8 f4
t8 f6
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
w f6
t3 f6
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
w f6
t5 f6
deal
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
deal
deal
deal
deal
deal
deal
deal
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
w f4
t5 f4
t7 f6
t7 f6
t8 f6
t7 t9
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
t3 f6
t3 f6
t3 t8
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
t6 t3
deal
deal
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
t5 t3
t5 f3
deal
deal
deal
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
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
w f3
t1 f3
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
deal
deal
deal
deal
deal
deal
deal
deal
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
w f3
t5 f5
w f3
t5 f3
deal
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
w f3
t3 t5 4
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t5
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t9
t7 t6
t7 f7
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
w f7
t3 f7
t3 f8
t1 f8
deal
deal
deal
deal
deal
deal
w f7
t7 t3
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
t6 f7
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t1
t2 t4
deal
deal
deal
deal
deal
deal
deal
w t2
t5 f5
t6 t1 2
t6 f8
deal
w t6
deal
deal
deal
w t2
t5 f5
t5 f5
t5 f5
t6 t5
t6 f5
deal
deal
deal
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
w t6
t4 t6 2
t4 t1
t5 t8 3
t1 t5 2
t1 f7
deal
deal
deal
deal
deal
deal
deal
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
deal
w f7
t5 t1 3
t6 t5 7
t7 t6
t6 t5 2
t7 t3
t7 t6
t1 t7 5
t1 t8
t1 t5
t1 f8
t4 f8
deal
deal
w f8
t6 t8 2
deal
deal
deal
w t6
t8 t6 8
t8 f8
t8 t4
deal
deal
deal
w t8
t8 t9 2
t8 f9
t9 t8 5
t9 f9
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t8
t9 t6
t9 t6
t9 f10
t4 f10
t4 f2
t9 f10
t3 f2
t5 f10
t3 f2
t5 f10
t3 f2
t5 f10
t5 f2
deal
deal
deal
w f2
t9 f8
t1 t9
t1 f11
t6 f11
t6 f11
t6 f11
t6 f11
t6 f11
t6 f11
t6 f11
t1 f5
t6 f11
t6 f5
t2 t1 3
deal
deal
w f11
t6 f5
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
w f11
t6 f11
t6 f11
t6 f10
t5 f10
t5 f2
t4 t6
t4 f2
t4 f9
t3 f9
t4 f12
t2 f12
t6 f12
t9 f9
t9 f9
t7 f9
t7 f9
t7 f9
t7 f9
t7 f9
deal
deal
deal
deal
w f9
t2 t3
t2 f9
t2 f12
t8 f12
t8 f12
t8 f12
t8 f12
t1 f8
t8 f12
t1 f8
t8 f12
t1 f8
t3 f12
w f8
t2 f2
t2 f10
t5 f10
t5 f10
t5 f2
w f8
deal
deal
w f10
t5 f2
deal
deal
w f12
w f10
w f12
expect won
