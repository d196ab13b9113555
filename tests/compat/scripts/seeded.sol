game: klondike
options: draw=1 redeals=unlimited scoring=standard
seed: 42
deal
deal
deal
