import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom, SpacesTake


@sol.game(
    "bear-river",
    family="Fan",
    inventor="Bruce and Joel Levin",
    skill="mostly skill",
    advice="Empty the three short fans first. They are the only spaces that you will get.",
)
def bear_river() -> sol.Rules:
    """Fans that never hold more than three cards. Room is what you
    play for."""
    return sol.Rules(
        sol.Foundations(
            4,
            sol.Build.up(sol.SAME_SUIT, wrap=True),
            start=sol.Start.BASE,
            laid_out=True,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(
            18,
            sol.Build.up_or_down(sol.SAME_SUIT, wrap=True),
            cards=[3, 3, 3, 3, 3, 2] * 3,
            start=sol.Start.NEVER,
            capacity=3,
            layout=sol.Layout.SIDEWAYS,
        ),
        SpacesTake("t6 t12 t18", sol.Rank),
        KeepBottom("f"),
        shape="""
             f1-f4
             t1-t6
             t7-t12
            t13-t18
        """,
    )
