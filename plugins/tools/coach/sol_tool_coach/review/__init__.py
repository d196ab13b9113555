"""Reviewing a game: the search for its turning point, the words for that, and the walk."""
