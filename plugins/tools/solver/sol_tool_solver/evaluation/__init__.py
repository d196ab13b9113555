"""How near a position looks to a win. This only orders a search."""
