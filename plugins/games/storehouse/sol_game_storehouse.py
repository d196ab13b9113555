import sol_solitaire as sol


@sol.game(
    "storehouse",
    aliases=["Thirteen Up", "Straight Up", "Provisions"],
    family="Canfield",
    skill="mostly luck",
    tags=["first"],
    advice="Play from the reserve whenever you can. Once it is gone, keep a space for digging in"
    " the waste.",
)
def storehouse() -> sol.Rules:
    """Canfield played in suit, with the twos already home."""
    return sol.Rules(
        sol.Stock(turn=1, redeals=2),
        sol.Waste(),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Rank.TWO, laid_out=True
        ),
        sol.Reserve(cards=13),
        sol.Tableau(
            4, sol.Build.down(sol.SAME_SUIT, wrap=True), cards=1, lift=sol.Lift.RUN, refill="r"
        ),
        shape="""
            s w . f1-f4
            r . . t1-t4
        """,
    )
