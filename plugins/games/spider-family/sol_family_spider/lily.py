import sol_solitaire as sol
from sol_solitaire.vocabulary import FaceDownRows


@sol.game("lily", family="Spider", variant_of="trillium", skill="mostly skill")
def lily() -> sol.Rules:
    """Trillium in which only a king fills a space."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Tableau(
            13,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=4,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        FaceDownRows("t", [1, 3]),
        pack=sol.pack(2),
        goal=sol.Goal.RUNS,
    )
