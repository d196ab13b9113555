"""The options of Osmosis and Peek."""

from typing import Annotated, Literal

Draw = Annotated[Literal[1, 3], "How many cards the stock turns at a time."]
Redeals = Annotated[Literal["unlimited"] | int, "How often the waste may be turned over."]
