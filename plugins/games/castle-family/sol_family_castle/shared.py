"""The option that several Castle games have."""

from typing import Annotated

Groups = Annotated[bool, "Whether a run may move as one, where it could go card by card."]
