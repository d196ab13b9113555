"""Learning a table by playing against the cards."""
