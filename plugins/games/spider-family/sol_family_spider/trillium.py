import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("trillium", family="Spider", variant_of="spider", skill="mostly skill")
def trillium() -> sol.Rules:
    """Spider in alternating colours on thirteen piles, with every other row face up. Finished runs
    stay where they are."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Tableau(13, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, lift=sol.Lift.RUN),
        FaceDownRows("t", [1, 3]),
        pack=sol.pack(2),
        goal=sol.Goal.RUNS,
    )
