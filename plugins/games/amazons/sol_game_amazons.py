from typing import Annotated, Literal

import sol_solitaire as sol
from sol_solitaire.vocabulary import StartInOrder
from sol_words_amazons import OwnColumn

RANKS = [
    sol.Rank.ACE,
    sol.Rank.SEVEN,
    sol.Rank.EIGHT,
    sol.Rank.NINE,
    sol.Rank.TEN,
    sol.Rank.JACK,
    sol.Rank.QUEEN,
]


@sol.game(
    "amazons",
    family="Auld Lang Syne",
    skill="luck",
    advice="Playing a card shifts every later one by a pile in the next deal, so it can pay to"
    " leave one where it is.",
)
def amazons(
    queens: Annotated[
        Literal["column", "any"], "The piles that a queen goes home from."
    ] = "column",
) -> sol.Rules:
    """Bring 28 cards home, each from the pile below its foundation."""
    return sol.Rules(
        sol.Stock(onto="t", redeals=2),
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT, ranks=RANKS), capacity=len(RANKS)),
        sol.Tableau(4, cards=1, start=sol.Start.NEVER),
        StartInOrder("f"),
        OwnColumn("f", below="t", exempt=[sol.Rank.QUEEN] if queens == "any" else []),
        pack=sol.pack(ranks=RANKS),
    )
