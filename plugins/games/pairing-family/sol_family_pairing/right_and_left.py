import sol_solitaire as sol
from sol_solitaire.vocabulary import RankPairs


@sol.game("right-and-left", title="Right and Left", family="Pairing", skill="luck")
def right_and_left() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t", redeals=None),
        sol.Tableau(2, RankPairs(), cards=1, start=sol.Start.NEVER),
        sol.Discard(),
        pack=sol.pack(2),
    )
