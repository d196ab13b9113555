import sol_solitaire as sol


@sol.game(
    "trigon",
    family="Klondike",
    variant_of="klondike",
    skill="mostly luck",
    advice="Each card has just one parent, so play every one that you can.",
)
def trigon() -> sol.Rules:
    """Klondike built in suit. There are few choices, and the deal decides quickly."""
    return sol.Rules(
        sol.Stock(redeals=None),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
    )
