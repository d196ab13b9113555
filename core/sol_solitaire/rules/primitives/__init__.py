"""What words lower to. `Game` and the solver's kernel both run these, and neither knows a word."""
