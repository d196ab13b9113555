"""Puzzles: composing one, choosing the next for a player, and the sitting at which they try."""
