import sol_solitaire as sol


@sol.game("double-kingsley", family="Klondike", skill="balanced")
def double_kingsley() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, sol.Build.down(sol.SAME_SUIT), start=sol.Rank.KING, lift=sol.Lift.TOP),
        sol.Tableau(
            9,
            sol.Build.up(sol.ALTERNATING_COLOURS),
            cards=range(1, 10),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.ACE,
        ),
        pack=sol.pack(2),
    )
