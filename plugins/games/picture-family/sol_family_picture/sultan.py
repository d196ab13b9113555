from typing import Annotated, Literal

import sol_solitaire as sol
from sol_solitaire.vocabulary import Starters


class Throne(sol.Foundations):
    """This holds the Sultan, a king of hearts. Nothing is played on him."""

    replaces = ("capacity", "lift")


@sol.game(
    "sultan",
    aliases=["Sultan of Turkey", "Emperor of Germany"],
    family="Picture",
    skill="balanced",
    advice="Fill a cell with a card that will be wanted soon, or leave it empty until one comes.",
)
def sultan(divan: Annotated[Literal[6, 8], "How many cells there are."] = 8) -> sol.Rules:
    """Build eight foundations up to their queens round the king of hearts, with a divan of eight
    cells to hold cards back."""
    to_the_queen = sol.Build.up(sol.SAME_SUIT, ranks=[sol.Rank.KING, *list(sol.Rank)[:-1]])
    last_row = "c7 . s w . . c8" if divan == 8 else "s w ."
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(cards=1),
        sol.Cells(divan, cards=1),
        sol.Foundations(4, to_the_queen, start=sol.Start.NEVER),
        Throne(1, None, start=sol.Start.NEVER, capacity=1),
        sol.Foundations(4, to_the_queen, start=sol.Start.NEVER),
        Starters("f", "KC AH KC KS KH KS KD KH KD"),
        pack=sol.pack(2),
        shape=f"""
            c1 . f1-f3 . c4
            c2 . f4-f6 . c5
            c3 . f7-f9 . c6
            {last_row}
        """,
    )
