"""The searches, each of which takes any evaluator."""
