"""The Other builders family. Each game is a module, and is imported only when it is played."""
