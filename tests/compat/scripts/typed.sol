My FreeCell game
Seed = 617
game: FreeCell  # a title will do

1. 7 c
2) t7->c2; 4d c
3d c  # the last cell
7
undo
redo
look 7
expect f1 AS
restart
1 to c1
4s,c2; 4h c
4c 5d
expect playing