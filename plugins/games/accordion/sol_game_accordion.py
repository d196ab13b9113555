from typing import Annotated, Literal

import sol_solitaire as sol
from sol_solitaire.vocabulary import DealToSpace
from sol_words_accordion import MoveWhole, OnePile, Reach


class Alike(sol.Build):
    words = "on the same suit or rank"

    def fits(self, below: sol.Card, card: sol.Card) -> bool:
        return below.suit is card.suit or below.rank is card.rank


@sol.game(
    "accordion",
    aliases=["Idle Year", "Methuselah", "Tower of Babel"],
    family="Accordion",
    skill="skill",
    advice="Choose a rank whose four cards lie near the end of the line. Never cover them, and let"
    " them sweep up the rest in your last moves.",
)
def accordion(
    deal: Annotated[Literal["one", "all"], "Deal card by card, or lay all 52 out at once."] = "one",
) -> sol.Rules:
    """Squeeze a line of cards into one pile, by matching suits or ranks."""
    cards = 1 if deal == "all" else [1] + [0] * 51
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(52, Alike(), cards=cards, start=sol.Start.NEVER, layout=sol.Layout.LINE),
        DealToSpace(onto="t"),
        MoveWhole("t"),
        Reach("t", left=[1, 3]),
        goal=OnePile("t"),
    )
