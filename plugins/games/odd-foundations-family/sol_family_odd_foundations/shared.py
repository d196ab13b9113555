"""What Osmosis and Peek have in common."""

from typing import Annotated, Literal

Draw = Annotated[Literal[1, 3], "How many cards the stock turns at a time."]
Redeals = Annotated[Literal["unlimited"] | int, "How often the waste may be turned over."]

FOUR_ROWS = """
    s w . r1 f1
    . . . r2 f2
    . . . r3 f3
    . . . r4 f4
"""
"""Each reserve lies beside a foundation."""
