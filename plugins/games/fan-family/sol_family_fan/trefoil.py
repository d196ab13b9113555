import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom, Reshuffle


@sol.game(
    "trefoil",
    family="Fan",
    variant_of="la-belle-lucie",
    skill="balanced",
    advice="Before a redeal only the cards that reach home count, so take any risk for one more.",
)
def trefoil() -> sol.Rules:
    """La Belle Lucie with the aces already home, which makes it the better one to begin with."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP, laid_out=True),
        sol.Tableau(
            16,
            sol.Build.down(sol.SAME_SUIT),
            cards=3,
            start=sol.Start.NEVER,
            layout=sol.Layout.SIDEWAYS,
        ),
        KeepBottom("f"),
        Reshuffle("t", size=3, times=2),
        shape="""
            t1-t4   f1
            t5-t8   f2
            t9-t12  f3
            t13-t16 f4
        """,
    )
