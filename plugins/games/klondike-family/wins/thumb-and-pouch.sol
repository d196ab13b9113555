# A win at Thumb And Pouch.
game: thumb-and-pouch
options: redeals=0
seed: 1
t1 t7
t5 t1
t5 f1
t3 f1
t5 t2
deal
w t1
t6 t1
t6 t1
t3 t1
t6 t7
t2 t6 2
t7 t2 3
t5 t2
t6 t5 3
t3 t5
t6 t3
t5 t1 5
t7 t5
t2 t5 5
t4 t2
t7 t4
deal
w t5
t1 t3 9
deal
deal
deal
w f2
deal
deal
w f3
deal
deal
deal
w t1
t4 t1 2
t5 t1 6
t5 t4
t7 t5
t7 t6
deal
w t5
t4 t5 2
deal
deal
deal
deal
deal
w f4
t2 f4
t7 f4
w t6
w f1
t3 f1
t1 t3
t1 f1
deal
deal
w f3
deal
deal
deal
w f3
deal
w f2
t6 f2
t3 f2
t6 f3
t3 f3
t6 f2
w t7
w t2
w f4
t1 f2
t3 f1
w t7
w t6
w f3
t3 f3
t4 f3
w t4
w f4
t1 f1
w t1
w f4
t1 f4
t2 f4
t3 f1
t7 f1
t6 t4
t5 f1
t1 t4 4
t7 t1 2
t4 t5 3
t1 t4
t1 f1
t4 t1 2
t4 f1
t3 t4 4
t3 f1
deal
deal
w f2
w f3
t5 f2
t4 f2
t4 f3
t5 f4
t1 f4
t1 f3
t5 f2
t4 f2
t1 f2
t5 f4
t4 f4
t4 f2
t5 f3
t1 f3
t5 f4
expect won
