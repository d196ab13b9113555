"""The board, and the running of a game's clauses on it."""
