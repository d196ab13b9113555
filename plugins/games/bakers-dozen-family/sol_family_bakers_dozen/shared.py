"""The shape that several Baker's Dozen games have."""

SEVEN_OVER_SIX = """
    t1-t7    . f1 f2
    t8-t13 . . f3 f4
"""
"""Thirteen piles, with the foundations beside them."""
