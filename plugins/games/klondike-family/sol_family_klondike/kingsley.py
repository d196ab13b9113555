import sol_solitaire as sol


@sol.game("kingsley", family="Klondike", variant_of="klondike", skill="mostly luck")
def kingsley() -> sol.Rules:
    """Klondike upside down, in one pass of single cards: kings start the foundations, piles go up,
    and aces fill the spaces."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.up(sol.ALTERNATING_COLOURS),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.ACE,
        ),
    )
