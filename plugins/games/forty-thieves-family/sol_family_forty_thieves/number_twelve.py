import sol_solitaire as sol


@sol.game("number-twelve", family="Forty Thieves", skill="balanced")
def number_twelve() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(
            12, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, face_down=2, lift=sol.Lift.RUN
        ),
        pack=sol.pack(3),
    )
