import sol_solitaire as sol


@sol.game("number-ten", family="Forty Thieves", skill="balanced")
def number_ten() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, face_down=2, lift=sol.Lift.RUN
        ),
        pack=sol.pack(2),
    )
