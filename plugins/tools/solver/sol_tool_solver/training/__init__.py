"""Teaching a game its own table, and choosing by trial how it is searched."""
