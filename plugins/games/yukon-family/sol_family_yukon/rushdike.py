import sol_solitaire as sol


@sol.game("rushdike", family="Yukon", inventor="Randy Rasa", skill="balanced")
def rushdike() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )
