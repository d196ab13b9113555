import sol_solitaire as sol
from sol_family_pairing.words import RefillPair
from sol_solitaire.vocabulary import CardsHome


class TensAndCourts(sol.Build):
    words = "in pairs that add up to 10, or of two jacks, queens or kings"
    removes_pairs = True

    def fits(self, below: sol.Card, card: sol.Card) -> bool:
        return below.rank + card.rank == 10 or below.rank == card.rank > sol.Rank.TEN


@sol.game(
    "block-ten",
    family="Pairing",
    skill="luck",
    advice="Each ten takes a place for good, so hope that they come late.",
)
def block_ten() -> sol.Rules:
    """Pair cards that add up to ten, while the tens themselves slowly crowd you out."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(
            9, TensAndCourts(), cards=1, start=sol.Start.NEVER, layout=sol.Layout.GRID, columns=3
        ),
        sol.Discard(),
        RefillPair("t"),
        goal=CardsHome(48, "only the tens are left"),
    )
