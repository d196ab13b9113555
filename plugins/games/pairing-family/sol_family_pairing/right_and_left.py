import sol_solitaire as sol
from sol_solitaire.vocabulary import RankPairs


@sol.game(
    "right-and-left", title="Right and Left", family="Pairing", variant_of="jamestown", skill="luck"
)
def right_and_left() -> sol.Rules:
    """Jamestown with two packs on only two piles, which are dealt on and gathered up for as long as
    you like."""
    return sol.Rules(
        sol.Stock(onto="t", redeals=None),
        sol.Tableau(2, RankPairs(), cards=1, start=sol.Start.NEVER),
        sol.Discard(),
        pack=sol.pack(2),
    )
