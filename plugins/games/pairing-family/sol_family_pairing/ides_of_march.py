import sol_solitaire as sol
from sol_family_pairing.words import RefillSourceFirst


class Fifteens(sol.Build):
    words = "in pairs that add up to 15, or in pairs of aces"
    removes_pairs = True

    def fits(self, below: sol.Card, card: sol.Card) -> bool:
        return below.rank + card.rank == 15 or below.rank is card.rank is sol.Rank.ACE


PAIRS = Fifteens()


@sol.game(
    "ides-of-march",
    title="Ides of March",
    aliases=["XV"],
    family="Pairing",
    variant_of="hurricane",
    skill="mostly luck",
)
def ides_of_march() -> sol.Rules:
    """Hurricane with pairs that add up to 15, in which an ace goes with an ace."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Reserve(10, PAIRS, cards=3, face_down=False, layout=sol.Layout.FAN),
        sol.Tableau(3, PAIRS, cards=1, start=sol.Start.NEVER, refill="s"),
        sol.Discard(),
        RefillSourceFirst("t"),
    )
