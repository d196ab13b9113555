"""The shape that the Yukon games have."""

SEVEN_COLUMNS = """
    t1-t7         . f1
    . . . . . . . . f2
    . . . . . . . . f3
    . . . . . . . . f4
"""
"""The foundations are at the side, so the columns have the whole height."""
