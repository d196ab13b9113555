from typing import Annotated, Literal

import sol_solitaire as sol
from sol_family_pairing.words import SplitTriples


class Couples(sol.Build):
    removes_pairs = True

    def __init__(self, mixed: bool) -> None:
        self.mixed = mixed
        self.words = "in pairs: numbers that add up to 11, two jacks, or a king and a queen" + (
            " of different suits" if mixed else ""
        )

    def fits(self, below: sol.Card, card: sol.Card) -> bool:
        if {below.rank, card.rank} == {sol.Rank.KING, sol.Rank.QUEEN}:
            return not self.mixed or below.suit is not card.suit
        return below.rank + card.rank == 11 or below.rank == card.rank == sol.Rank.JACK


@sol.game(
    "gay-gordons",
    aliases=["Exit"],
    family="Pairing",
    inventor="David Parlett",
    skill="mostly skill",
    advice="Watch the jacks, which have only each other.",
)
def gay_gordons(
    couples: Annotated[
        Literal["mixed", "any"], "Whether a king and queen must differ in suit."
    ] = "mixed",
) -> sol.Rules:
    """An open pairing game, in which one careless pair can lock two piles for good."""
    pairs = Couples(couples == "mixed")
    return sol.Rules(
        sol.Reserve(1, pairs, cards=2, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Tableau(10, pairs, cards=5, start=sol.Start.NEVER),
        sol.Discard(),
        SplitTriples("t", sol.Rank.JACK, reserve="r"),
        shape="""
            t1-t5  . r
            t6-t10 . x
        """,
    )
