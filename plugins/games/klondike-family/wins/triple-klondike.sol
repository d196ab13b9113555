# A win at Triple Klondike.
game: triple-klondike
options: draw=1
seed: 1
t7 f1
t12 t1
t13 t2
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
w f3
t7 f3
deal
deal
deal
deal
deal
w f4
t4 f4
deal
deal
deal
deal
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
w f5
deal
deal
w f6
deal
deal
deal
w f2
deal
deal
deal
deal
deal
w f7
deal
deal
deal
w f5
t7 t10
deal
deal
deal
deal
deal
deal
deal
w f8
t5 f8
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
w f2
t9 f2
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
w f2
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
w f2
deal
deal
deal
deal
deal
deal
deal
deal
w f1
t6 f1
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
w f1
t3 f1
t12 f1
t12 t1
t12 f3
deal
deal
deal
deal
deal
deal
deal
deal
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
t9 f3
t5 f3
t11 t5
t9 t5
t9 f2
t9 t2
t9 f3
t12 f3
t12 f1
t6 f1
t6 f6
t5 t4 3
t9 t4
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
deal
w f2
t10 t3
t10 f2
deal
deal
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
t5 t9
deal
deal
deal
deal
deal
deal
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
w t7
t11 t7
t11 f7
t11 t3
t10 t11
t10 t5
t10 f4
t10 t9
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
w t2
t12 t2
deal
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
deal
deal
deal
deal
w t4
t6 t4 2
t6 f9
t1 f9
deal
deal
deal
deal
deal
deal
deal
deal
w t6
t9 t1
t9 f7
deal
w t12
deal
deal
deal
w t2
t11 t2 2
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t11
deal
deal
deal
deal
w t10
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
w t11
t1 t6 2
t1 f5
t2 t1 9
deal
deal
deal
w t11
deal
deal
deal
deal
w t7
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
w t8
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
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
t10 t7 2
t2 t1
t7 t2 9
t7 f3
deal
deal
deal
deal
deal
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
w t8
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
w t13
t8 t13 3
t10 t8
t10 f5
t11 t7
t11 f5
t10 t11
t10 f10
t13 t10 5
t13 f7
t13 f5
t13 t3
t13 t3
t7 t3 4
t7 f11
t6 f10
t6 f8
t4 t7 9
deal
deal
deal
deal
deal
deal
deal
deal
w f5
t3 f7
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t10
t4 t8
deal
deal
deal
deal
deal
w t4
t7 t4 4
t7 f5
t2 t7 5
t2 f3
t3 t12 5
t3 f3
deal
deal
deal
w f3
deal
w f3
t12 t8 4
t12 f5
deal
deal
deal
deal
deal
deal
deal
w f5
t12 t3
t12 f5
t12 t3
t8 t12 7
t8 f12
t5 f12
t5 f9
t1 f9
w f5
t5 t4
t12 t5 8
t12 t1
t12 f6
t3 t12 4
t1 f6
t13 f6
deal
deal
deal
deal
deal
deal
w t13
t1 t5
t1 f6
t9 t1 3
deal
deal
deal
w t9
t4 t9 2
t4 f7
deal
deal
w t4
t9 t3 4
t13 t9 2
t13 t9
t13 f11
t8 t9
t8 f4
t13 f6
t13 f9
t13 f8
deal
w f6
deal
deal
deal
w t13
w t13
t8 t13
t8 f12
t3 f12
t5 f4
t1 t5 2
t1 f9
t1 f7
deal
w t1
t7 t10 3
t7 f7
t3 t4
t3 f4
t3 f9
t1 f4
t11 t1 2
t11 f9
t11 f7
t11 f10
t11 f11
t5 f10
t5 f12
t6 f11
t4 f10
t6 f8
t4 f8
t10 f11
t1 f10
t1 f8
t5 f11
t3 f4
t4 f10
t4 f8
t10 f12
t5 f12
t10 f11
t1 f10
t5 f11
t4 f6
t5 f4
t7 f10
t10 f12
t1 f12
t7 f7
t8 f12
t10 f11
t1 f6
t5 f10
t11 f8
t4 f4
t10 f8
t11 f9
t1 f7
t5 f12
t9 f9
t2 f9
t9 f4
t12 f11
t2 f7
t7 f6
t10 f10
t10 f12
t12 f8
t7 f4
t12 f9
t2 f9
t13 f11
t1 f6
t5 f10
t5 f7
t9 f11
t7 f6
t9 f12
t10 f10
t13 f8
t1 f4
t12 f8
t13 f11
expect won
