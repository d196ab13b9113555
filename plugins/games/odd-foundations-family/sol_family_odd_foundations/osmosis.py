import sol_solitaire as sol
from sol_family_odd_foundations.shared import FOUR_ROWS, Draw, Redeals
from sol_family_odd_foundations.words import FollowRowAbove
from sol_solitaire.vocabulary import SameSuit


@sol.game(
    "osmosis",
    aliases=["Treasure Trove"],
    family="Odd foundations",
    skill="mostly luck",
    advice="Do not take every card from the waste at once: each one changes what the next pass"
    " shows.",
)
def osmosis(draw: Draw = 3, redeals: Redeals = "unlimited") -> sol.Rules:
    """Order does not matter here. A card goes home once its rank has reached the row above."""
    return sol.Rules(
        sol.Stock(turn=draw, redeals=None if redeals == "unlimited" else redeals),
        sol.Waste(cards=draw),
        sol.Reserve(4, cards=4),
        sol.Foundations(
            4, SameSuit(), start=sol.Start.BASE, laid_out=True, layout=sol.Layout.SIDEWAYS
        ),
        FollowRowAbove("f"),
        shape=FOUR_ROWS,
    )
