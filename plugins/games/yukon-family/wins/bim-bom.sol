# A win at Bim Bom.
game: bim-bom
seed: 2
t1 t7
t3 t1 2
t6 t2 2
t3 t1 3
t2 t3 5
t2 f1
t2 f2
t8 t2 4
t5 t8 5
t6 t5
t6 f1
t6 t5
t8 t6 3
t7 t8 2
t7 f3
t2 f3
t4 t3 3
t4 t5 2
t6 t4 2
t1 t6 8
t3 t1 4
t6 t3 6
deal
w f4
deal
w t8
t3 t8 9
t6 t3 3
t8 t6 13
deal
deal
deal
w f1
deal
t2 f1
t8 t2 2
t6 t8
t6 f5
t7 t6 3
t6 t7 2
w f4
deal
w t7
deal
deal
deal
w t6
deal
w f6
deal
deal
w t8
t2 t8 3
deal
w f3
t5 f3
deal
w f2
deal
deal
deal
w t2
deal
deal
w f5
deal
w f7
t8 f7
t8 f7
t8 f7
t2 f7
t2 f7
t1 t2 2
deal
w f3
t4 f3
deal
w f4
t3 f4
deal
w f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f3
t6 f3
t6 f3
t6 f3
t5 f3
t5 f3
t4 f3
w t4
deal
deal
w f6
deal
deal
w f6
deal
w f6
deal
deal
deal
w f7
t1 f7
t1 f7
t1 f7
t7 t1 2
deal
deal
w t3
deal
deal
deal
w f2
t6 f2
t6 f2
t6 f2
t6 f2
t6 f2
w t6
t3 t6 4
w t3
deal
deal
deal
w f1
t6 f1
t6 f1
t6 f1
t6 f1
t6 f1
w t6
deal
w f1
deal
w f7
w f7
deal
w f6
w f6
t3 f6
w t3
t4 t3
w t4
w t6
deal
w f8
deal
w t6
deal
deal
w f8
deal
deal
w t2
deal
w f5
deal
w t4
t8 t4 2
w t8
deal
w f5
t6 f5
t6 f5
t6 f5
deal
w f6
deal
w f7
deal
w t6
t2 t6 2
deal
w f1
t2 f1
w t2
deal
deal
w f4
t1 f4
t1 f4
deal
w f8
deal
w t1
deal
w t6
deal
w t8
t2 t8
deal
w t2
deal
w f6
t3 f6
t3 f6
w t3
w f6
w t6
w t5
t2 f6
w t7
w f4
w f5
t3 f5
w f5
t1 f5
w f8
t4 f8
t4 f8
t4 f8
t4 f8
t8 f4
t8 f4
t8 f4
t6 f8
t6 f8
t7 f4
t6 f8
t6 f8
t5 f5
t7 f4
t5 f5
t6 f8
expect won
