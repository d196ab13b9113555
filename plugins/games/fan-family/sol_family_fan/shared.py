"""The shape that several Fan games have."""

EIGHTEEN_FANS = """
     f1-f4
     t1-t5
     t6-t10
    t11-t15
    t16-t18
"""
"""Rows of five under the foundations."""
