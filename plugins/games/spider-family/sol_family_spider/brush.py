import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game("brush", family="Spider", skill="mostly skill")
def brush() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.FinishedRuns(8),
        web(10, cards=4),
        pack=sol.pack(2),
    )
