import sol_solitaire as sol


@sol.game(
    "rainbow",
    family="Canfield",
    variant_of="canfield",
    skill="mostly luck",
    advice="Do not build a card on a lower one of its own suit, counting from the base.",
)
def rainbow() -> sol.Rules:
    """Canfield on piles that ignore suits, in one pass."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Reserve(cards=13),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.BASE, laid_out=True
        ),
        sol.Tableau(
            4, sol.Build.down(sol.ANY_SUIT, wrap=True), cards=1, lift=sol.Lift.RUN, refill="r"
        ),
        shape="""
            s w . f1-f4
            r . . t1-t4
        """,
    )
