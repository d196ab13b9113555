"""The vocabulary that games are written in, and the engine that plays it."""
