import sol_solitaire as sol


@sol.game(
    "arabella",
    family="Klondike",
    variant_of="triple-klondike",
    inventor="Thomas Warfield",
    skill="balanced",
    advice="A run moves only if it is all of one suit, so build in suit whenever you can.",
)
def arabella() -> sol.Rules:
    """Triple Klondike laid face up and built as Spider is, in one pass of the stock."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(
            13,
            sol.Build.down(sol.ANY_SUIT),
            cards=range(1, 14),
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
        ),
        pack=sol.pack(3),
    )
