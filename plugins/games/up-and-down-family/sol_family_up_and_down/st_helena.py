import sol_solitaire as sol
from sol_family_up_and_down.shared import aces_and_kings
from sol_family_up_and_down.words import DealRoundAgain, NotInFirstPass


@sol.game(
    "st-helena",
    title="St. Helena",
    aliases=["Napoleon's Favorite", "Washington's Favorite"],
    family="Up and down",
    skill="balanced",
    advice="In the first pass, move a card to a side pile to get it to the foundation that its own"
    " row may not reach.",
)
def st_helena() -> sol.Rules:
    """Twelve piles ring the foundations and are built in any suit. Until you redeal, the top row
    plays only to the kings, and the bottom row only to the aces."""
    return sol.Rules(
        *aces_and_kings(laid_out=True),
        sol.Tableau(
            12,
            sol.Build.up_or_down(sol.ANY_SUIT),
            cards=8,
            start=sol.Start.NEVER,
            layout=sol.Layout.SQUARED,
        ),
        NotInFirstPass("f1-f4", sources="t1-t4", redeals=2),
        NotInFirstPass("f5-f8", sources="t7-t10", redeals=2),
        DealRoundAgain("t", times=2),
        pack=sol.pack(2),
        shape="""
            .    t1-t4^  .
            t12< f5-f8   t5>
            t11< f1-f4   t6>
            .    t10-t7v .
        """,
    )
