"""The Calculation family. Each game is a module, and is imported only when it is played."""
