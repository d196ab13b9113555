import sol_solitaire as sol
from sol_family_odd_foundations.shared import FOUR_ROWS, Draw, Redeals
from sol_family_odd_foundations.words import FollowRowAbove
from sol_solitaire.vocabulary import SameSuit


@sol.game(
    "peek",
    family="Odd foundations",
    variant_of="osmosis",
    skill="balanced",
    advice="Give the upper rows to the suits that lie on top in the reserves.",
)
def peek(draw: Draw = 3, redeals: Redeals = "unlimited") -> sol.Rules:
    """Osmosis with the reserves face up, so that the order of the suits becomes a real choice."""
    return sol.Rules(
        sol.Stock(turn=draw, redeals=None if redeals == "unlimited" else redeals),
        sol.Waste(cards=draw),
        sol.Reserve(4, cards=4, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(
            4, SameSuit(), start=sol.Start.BASE, laid_out=True, layout=sol.Layout.SIDEWAYS
        ),
        FollowRowAbove("f"),
        shape=FOUR_ROWS,
    )
