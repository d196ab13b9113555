# A win at Amazons. Wins are so rare that its cards are arranged.
game: amazons
options: queens=column
redeals: 2
s: [QS] [QH] [QD] [QC] [JS] [JH] [JD] [JC] [10S] [10H] [10D] [10C] [9S] [9H] [9D] [9C] [8S] [8H] [8D] [8C] [7S] [7H] [7D] [7C]
f1:
f2:
f3:
f4:
t1: AC
t2: AD
t3: AH
t4: AS
t1 f1
t2 f2
t3 f3
t4 f4
deal
t4 f4
t3 f3
t2 f2
t1 f1
deal
t4 f4
t3 f3
t2 f2
t1 f1
deal
t4 f4
t3 f3
t2 f2
t1 f1
deal
t4 f4
t3 f3
t2 f2
t1 f1
deal
t4 f4
t3 f3
t2 f2
t1 f1
deal
t4 f4
t3 f3
t2 f2
t1 f1
expect won
