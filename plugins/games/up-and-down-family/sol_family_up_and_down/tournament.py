import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings
from sol_family_up_and_down.words import StarterInCells
from sol_solitaire.vocabulary import Refill


@sol.game(
    "tournament",
    aliases=["Marechal Saxe"],
    family="Up and down",
    skill="balanced",
    advice="Put a card in a cell only if it frees another, or will soon go home itself.",
)
def tournament() -> sol.Rules:
    """Nothing is built, and eight cells are all that you have for digging into six piles that grow
    four cards at a time."""
    return sol.Rules(
        sol.Stock(onto="t", turn=4, in_lots=True, gather="t", redeals=2),
        sol.Cells(8, cards=1),
        *aces_and_kings(),
        sol.Tableau(6, cards=4, start=sol.Start.NEVER),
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
