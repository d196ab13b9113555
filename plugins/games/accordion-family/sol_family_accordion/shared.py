"""The option that the games of one long line have."""

from typing import Annotated, Literal

Deal = Annotated[Literal["all", "one"], "Lay all 52 out at once, or deal card by card."]
