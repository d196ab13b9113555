import sol_solitaire as sol
from sol_solitaire.vocabulary import Refill


@sol.game("chelicera", family="Scorpion", inventor="Erik den Hollander", skill="mostly skill")
def chelicera() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=[4] * 4 + [7] * 3,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        Refill("t", "s", cards=3),
        goal=sol.Goal.RUNS,
    )
