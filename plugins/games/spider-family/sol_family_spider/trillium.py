import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("trillium", family="Spider", skill="mostly skill")
def trillium() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Tableau(13, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, lift=sol.Lift.RUN),
        FaceDownRows("t", [1, 3]),
        pack=sol.pack(2),
        goal=sol.Goal.RUNS,
    )
