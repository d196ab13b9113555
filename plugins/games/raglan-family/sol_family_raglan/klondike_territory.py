import sol_solitaire as sol


@sol.game("klondike-territory", family="Raglan", skill="balanced")
def klondike_territory() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Reserve(24, cards=1, face_down=False),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
    )
