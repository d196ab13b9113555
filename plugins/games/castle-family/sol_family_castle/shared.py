"""The option and the shapes that several Castle games have."""

from typing import Annotated

Groups = Annotated[bool, "Whether a run may move as one, where it could go card by card."]

WINGS = """
    t1< f1 t5>
    t2< f2 t6>
    t3< f3 t7>
    t4< f4 t8>
"""
"""Four rows on each side of the foundations."""

TALL_WINGS = """
    t1< .  t6>
    t2< f1 t7>
    t3< f2 t8>
    t4< f3 t9>
    t5< f4 t10>
"""
"""Five rows on each side."""
