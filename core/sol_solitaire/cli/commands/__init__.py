"""The built-in commands. Each module has a `command`, and is imported only when it is needed."""
