"""Typed lines and their replies: at the prompt, in a script and as JSON."""
