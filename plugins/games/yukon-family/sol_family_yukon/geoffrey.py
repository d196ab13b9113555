import sol_solitaire as sol


@sol.game("geoffrey", aliases=["Thornq"], family="Yukon", skill="mostly skill")
def geoffrey() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            8,
            sol.Build.down(sol.SAME_SUIT),
            cards=[7] * 4 + [6] * 4,
            face_down=[0] * 4 + [4] * 4,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )
