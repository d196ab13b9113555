import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game("astrocyte", family="Spider", inventor="Jan Wolter", skill="mostly skill")
def astrocyte() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Cells(4),
        sol.FinishedRuns(8),
        web(8, cards=8, face_down=True),
        pack=sol.pack(2),
    )
