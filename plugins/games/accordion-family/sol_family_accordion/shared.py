"""The option that the games of one long line have."""

from typing import Annotated, Literal

import sol_solitaire as sol
from sol_solitaire.vocabulary import DealToSpace, Word

Deal = Annotated[Literal["all", "one"], "Lay all 52 out at once, or deal card by card."]


def dealing(deal: Deal) -> list[sol.PileKind | Word]:
    """The stock and its deal, where the cards are not all laid out."""
    return [] if deal == "all" else [sol.Stock(onto=""), DealToSpace(onto="t")]


def first_cards(deal: Deal) -> list[int]:
    """What the opening deals to each place of the line."""
    return [1] * 52 if deal == "all" else [1] * 3 + [0] * 49
