"""The options that several FreeCell games have."""

from typing import Annotated, Literal

Spaces = Annotated[Literal["any", "kings"], "What a space takes."]
Relaxed = Annotated[bool, "Whether a run of any length may move."]
