import sol_solitaire as sol
from sol_family_golf.shared import Wrap


@sol.game(
    "double-golf",
    family="Golf",
    variant_of="golf",
    skill="balanced",
    presets={"Double Putt": {"wrap": True}},
)
def double_golf(wrap: Wrap = False) -> sol.Rules:
    """Golf with two packs on nine piles of seven, in which a queen may go on a king."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(1, sol.Build.up_or_down(sol.ANY_SUIT, wrap=wrap), cards=1, lift=sol.Lift.NONE),
        sol.Tableau(9, cards=7, start=sol.Start.NEVER),
        pack=sol.pack(2),
        goal=sol.Goal.CLEAR,
        shape="""
            t1-t9
            . s w . . . . . .
        """,
    )
