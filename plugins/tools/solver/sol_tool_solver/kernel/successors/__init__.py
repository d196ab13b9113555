"""The steps that are worth taking from a state, and the keys that tell states apart."""
