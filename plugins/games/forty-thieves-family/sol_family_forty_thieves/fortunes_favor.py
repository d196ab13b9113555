import sol_solitaire as sol


@sol.game(
    "fortunes-favor",
    title="Fortune's Favor",
    aliases=["Fortune's Favour"],
    family="Forty Thieves",
    skill="mostly luck",
    advice="Build in the tableau whenever you can, since each space brings a new card.",
)
def fortunes_favor() -> sol.Rules:
    """Twelve piles that refill themselves. It is very hard to lose, and good for a quiet minute."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1, refill="s"),
        sol.Foundations(4, lift=sol.Lift.TOP, laid_out=True),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT), cards=1, refill="w"),
        shape="""
            s  . . f1-f4 .
            wv . t1-t6
            .  . t7-t12
        """,
    )
