import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game("brush", family="Spider", variant_of="spider", skill="mostly skill")
def brush() -> sol.Rules:
    """Spider on open piles of four, with the stock turned a card at a time onto a waste."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.FinishedRuns(8),
        web(10, cards=4),
        pack=sol.pack(2),
    )
