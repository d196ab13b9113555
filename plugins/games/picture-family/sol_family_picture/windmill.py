import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom


@sol.game(
    "windmill",
    aliases=["Propeller"],
    family="Picture",
    skill="balanced",
    advice="Feed the centre first. The corners can give their cards up to it later.",
)
def windmill() -> sol.Rules:
    """One foundation in the centre goes from ace to king four times over, while four more come down
    from the kings between its sails."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1, refill="s"),
        sol.Foundations(
            1,
            sol.Build.up(sol.ANY_SUIT, wrap=True),
            laid_out=True,
            lift=sol.Lift.TOP,
            crossing=True,
            capacity=52,
        ),
        sol.Foundations(
            4, sol.Build.down(sol.ANY_SUIT), start=sol.Rank.KING, lift=sol.Lift.TOP, crossing=True
        ),
        sol.Tableau(
            8, cards=1, start=sol.Start.NEVER, refill="w", layout=sol.Layout.GRID, columns=8
        ),
        KeepBottom("f1"),
        pack=sol.pack(2),
        shape="""
            s   .   t1  .   .
            w   f2  t2  f3  .
            t3  t4  f1  t5  t6
            .   f4  t7  f5  .
            .   .   t8  .   .
        """,
    )
