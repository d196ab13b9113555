"""The shape that several Raglan games have."""


def beside_sixteen(piles: int) -> str:
    """So many piles, with the foundations and a square of sixteen reserves to their right."""
    rows = (f"{'. ' * piles} . r{first}-r{first + 3}" for first in (1, 5, 9, 13))
    return "\n".join([f"t1-t{piles} . f1-f4", *rows])
