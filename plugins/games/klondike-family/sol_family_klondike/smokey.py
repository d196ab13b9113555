import sol_solitaire as sol


@sol.game(
    "smokey", family="Klondike", variant_of="klondike", inventor="Ann Edwards", skill="balanced"
)
def smokey() -> sol.Rules:
    """Klondike built in one colour, turning one card in three passes. Only runs in suit move
    together."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.SuitRule.SAME_COLOUR),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
        ),
    )
