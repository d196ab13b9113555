import sol_solitaire as sol


@sol.game(
    "bakers-dozen",
    title="Baker's Dozen",
    family="Baker's Dozen",
    skill="mostly skill",
    advice="An emptied pile is gone for good, so keep its last card until nothing needs it. Raise"
    " the foundations evenly.",
)
def bakers_dozen() -> sol.Rules:
    """Thirteen open piles, built down in any suit, with the kings out of the way."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            13,
            sol.Build.down(sol.ANY_SUIT),
            cards=4,
            to_bottom=sol.Rank.KING,
            start=sol.Start.NEVER,
        ),
        shape="""
            t1-t7    . f1 f2
            t8-t13 . . f3 f4
        """,
    )
