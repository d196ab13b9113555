"""A person at the prompt: their session, and the seat and the lobby that views see."""
