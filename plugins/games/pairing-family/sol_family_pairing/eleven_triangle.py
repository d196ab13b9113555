import sol_solitaire as sol
from sol_family_pairing.shared import INVERTED, covers_in


class Elevens(sol.Build):
    words = "in pairs that add up to 11, or in pairs of jacks, queens or kings"
    removes_pairs = True

    def fits(self, below: sol.Card, card: sol.Card) -> bool:
        return below.rank + card.rank == 11 or below.rank == card.rank >= sol.Rank.JACK


PAIRS = Elevens()


@sol.game("eleven-triangle", family="Pairing", variant_of="yield", skill="mostly luck")
def eleven_triangle() -> sol.Rules:
    """Yield with pairs that add up to 11 and court cards that pair with their own rank, dealt once
    onto three reserves."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(3, PAIRS, cards=1, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Tableau(
            28,
            PAIRS,
            cards=1,
            start=sol.Start.NEVER,
            covered_by=covers_in(INVERTED),
            layout=sol.Layout.PYRAMID,
        ),
        sol.Discard(),
    )
