"""Text in, text out: notation, move files, boards and speech."""
