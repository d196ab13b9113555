import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings
from sol_family_up_and_down.words import StarterInCells
from sol_solitaire.vocabulary import Refill


class Packets(sol.Tableau):
    hides_if_squared = True


@sol.game(
    "la-nivernaise",
    aliases=["Napoleon's Flank"],
    family="Up and down",
    variant_of="tournament",
    skill="balanced",
    advice="Keep a cell or two empty for the cards that the next deal would bury.",
)
def la_nivernaise() -> sol.Rules:
    """Tournament with its six piles squared up, so that you see only their top cards."""
    return sol.Rules(
        sol.Stock(onto="t", turn=4, in_lots=True, gather="t", redeals=2),
        sol.Cells(8, cards=1),
        *aces_and_kings(),
        Packets(6, cards=4, start=sol.Start.NEVER, layout=sol.Layout.SQUARED),
        Refill("t", "s", cards=4),
        StarterInCells("c"),
        pack=sol.pack(2),
        shape="""
            s  f1-f8           .
            c1 . t1-t6 .       c5
            c2 . . . . . . . . c6
            c3 . . . . . . . . c7
            c4 . . . . . . . . c8
        """,
    )
