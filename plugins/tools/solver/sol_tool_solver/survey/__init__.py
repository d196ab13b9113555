"""Many deals of one game, by several players and with several options, on any workers."""
