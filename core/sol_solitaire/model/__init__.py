"""Values that every other layer shares. No I/O, and the standard library only."""
