"""The option that several Forty Thieves games have."""

from typing import Annotated, Literal

Redeals = Annotated[Literal["unlimited"] | int, "How often the waste may be turned over."]
