import sol_solitaire as sol
from sol_solitaire.vocabulary import HomeAsDealt


@sol.game("six-by-six", title="Six by Six", family="Klondike", skill="balanced")
def six_by_six() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t1"),
        sol.Foundations(4),
        sol.Tableau(
            6,
            sol.Build.down(sol.ANY_SUIT),
            cards=6,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        HomeAsDealt("t", only=sol.Rank.ACE),
    )
