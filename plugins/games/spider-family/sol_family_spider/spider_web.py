import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "spider-web",
    aliases=["Sea Spider"],
    family="Spider",
    variant_of="will-o-the-wisp",
    inventor="Thomas Warfield",
    skill="balanced",
)
def spider_web() -> sol.Rules:
    """Will o' the Wisp laid face up, with one free cell and no bar on dealing over a space."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Cells(1),
        sol.FinishedRuns(4),
        web(7, cards=[4] * 3 + [3] * 4),
    )
