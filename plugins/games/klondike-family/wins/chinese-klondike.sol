# A win at Chinese Klondike.
game: chinese-klondike
seed: 2
t4 f1
t5 f2
t10 t4
t12 t7
t9 t12
t6 t3
t10 t6
t10 t1
t12 t1 2
t12 t8
t12 t2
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
w f3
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
w t1
t3 t1 2
t3 f5
deal
deal
deal
deal
deal
w t3
t1 f3
deal
deal
deal
deal
deal
deal
deal
w t1
t5 t7
t5 t9
t6 t5 2
t12 t6
t12 f6
t6 t10 2
t6 f1
t2 t6 2
t5 t6 3
t10 t5
t1 f1
deal
deal
deal
deal
deal
deal
w f1
deal
w f1
t2 f6
t12 f6
t12 f7
t7 t2 3
t9 t7 2
t9 f4
t11 t9
t12 t5
t12 t5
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
w t2
deal
w t2
t10 t2 2
t10 t6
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
w t12
t1 f6
deal
deal
deal
deal
deal
deal
w t7
t4 f4
t4 f2
deal
deal
deal
deal
deal
deal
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
t10 t4
t6 f4
deal
deal
w f4
t8 t10
t6 f2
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
w t10
deal
deal
deal
deal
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
deal
deal
deal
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
t11 t7
t11 t9
t11 f8
t11 t10
t11 t8
t11 f8
deal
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
t12 t10 2
t12 f8
t7 t12 6
deal
deal
w t12
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
deal
w t12
t9 t7 2
t10 t4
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
w t7
deal
deal
deal
deal
deal
deal
deal
w t7
t5 t1 2
t5 f6
t12 f6
t2 f6
deal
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
t5 f1
t6 t7 2
t6 f1
w f1
deal
deal
deal
deal
deal
deal
deal
deal
w t8
t7 t6 3
t5 t2
t10 t5 6
t10 f1
t10 f5
t10 f9
t11 f5
t8 t10 3
t8 t2
t8 t6
t8 t2
t8 f7
t11 t5
deal
deal
deal
deal
deal
w f1
t11 f4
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
w f1
deal
deal
deal
deal
deal
w f1
t8 t9
t8 t4
t5 f4
t7 f4
t6 t11 6
deal
deal
deal
t1 f7
t8 f7
t9 t8 3
t9 f3
t4 t8 5
t9 t4
t9 f2
t9 f9
t1 f5
t3 f9
t3 f8
t1 f3
t11 f9
t2 f7
t4 f9
t1 f7
t11 f5
t8 f5
t11 f9
t7 t9 4
t7 f8
t1 f5
t2 f3
t2 f7
t4 f8
t2 f5
t8 f9
t11 f2
t11 f7
t12 f3
t12 f9
deal
w t3
deal
deal
w t4
w t4
t7 t4
t7 f8
t1 f2
t1 f6
t5 f3
t5 f7
t8 f8
t2 f2
t9 f3
t8 f9
t2 f6
t6 f7
w f8
t5 f2
t11 f4
t11 f3
t12 f5
t8 f4
t9 f5
t4 f4
t10 f5
t12 f9
t5 f6
t8 f7
t9 f9
t6 f2
t6 f8
t2 f3
t2 f6
t4 f7
t7 f9
t8 f4
t12 f8
t3 f6
t5 f2
t5 f7
t9 f3
t9 f9
t10 f8
t4 f2
t8 f3
t12 f5
t2 f4
t10 f5
t12 f8
expect won
