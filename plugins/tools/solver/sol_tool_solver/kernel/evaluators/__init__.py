"""The ways to tell how good a state looks."""
