"""Hints that use only the cards seen so far, and the reasons for them."""
