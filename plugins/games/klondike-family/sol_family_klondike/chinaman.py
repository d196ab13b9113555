import sol_solitaire as sol


@sol.game("chinaman", family="Klondike", variant_of="thumb-and-pouch", skill="balanced")
def chinaman() -> sol.Rules:
    """Thumb and Pouch turned in threes, with a second pass and spaces that take only kings."""
    return sol.Rules(
        sol.Stock(turn=3, redeals=1),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.SuitRule.OTHER_SUIT),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
    )
