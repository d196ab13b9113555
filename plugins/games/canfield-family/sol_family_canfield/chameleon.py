import sol_solitaire as sol


@sol.game(
    "chameleon",
    aliases=["Kansas"],
    family="Canfield",
    variant_of="canfield",
    skill="mostly luck",
    advice="With only three piles, join two whenever you can: each space draws on the reserve.",
)
def chameleon() -> sol.Rules:
    """Canfield on three piles that ignore suits, in one pass."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(cards=12),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            3, sol.Build.down(sol.ANY_SUIT, wrap=True), cards=1, lift=sol.Lift.RUN, refill="r"
        ),
        shape="""
            s w . f1-f4
            r . . t1-t3 .
        """,
    )
