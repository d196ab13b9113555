import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game(
    "wake-robin", title="Wake-Robin", family="Spider", variant_of="trillium", skill="mostly skill"
)
def wake_robin() -> sol.Rules:
    """Trillium on nine piles, with suits ignored altogether."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Tableau(9, sol.Build.down(sol.ANY_SUIT), cards=4, lift=sol.Lift.RUN),
        FaceDownRows("t", [1, 3]),
        pack=sol.pack(2),
        goal=sol.Goal.RUNS,
    )
