import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "house-on-the-hill",
    title="House on the Hill",
    family="Fan",
    variant_of="house-in-the-wood",
    skill="mostly skill",
)
def house_on_the_hill() -> sol.Rules:
    """House in the Wood with half the foundations going down from the kings."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP, crossing=True),
        sol.Foundations(
            4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING, lift=sol.Lift.TOP, crossing=True
        ),
        OnePerSuit("f1-f4"),
        OnePerSuit("f5-f8"),
        sol.Tableau(
            35,
            sol.Build.up_or_down(sol.SAME_SUIT),
            cards=[3] * 34 + [2],
            start=sol.Start.NEVER,
            layout=sol.Layout.SIDEWAYS,
        ),
        pack=sol.pack(2),
        shape="""
            f1-f8
            t1-t7
            t8-t14
            t15-t21
            t22-t28
            t29-t35
        """,
    )
