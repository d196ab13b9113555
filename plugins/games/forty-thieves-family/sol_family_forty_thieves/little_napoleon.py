import sol_solitaire as sol


@sol.game("little-napoleon", family="Forty Thieves", skill="balanced")
def little_napoleon() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ANY_SUIT),
            cards=4,
            face_down=True,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        pack=sol.pack(2),
    )
