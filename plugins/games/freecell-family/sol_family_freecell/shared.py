"""The option that several FreeCell games have."""

from typing import Annotated, Literal

Spaces = Annotated[Literal["any", "kings"], "What a space takes."]
