"""The commands, the prompt, and the script and JSON loops."""
