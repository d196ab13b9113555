import sol_solitaire as sol
from sol_family_spider.shared import web
from sol_family_spider.words import CarryStretches


@sol.game(
    "simple-simon",
    family="Spider",
    skill="skill",
    tags=["popular"],
    advice="Empty the short piles on the right, and do not fill a space unless you can get"
    " it back.",
)
def simple_simon() -> sol.Rules:
    """Spider with one pack, all face up and with no stock. Most deals can be won, though not
    simply."""
    return sol.Rules(
        sol.FinishedRuns(4), web(10, cards=[8, 8, 8, 7, 6, 5, 4, 3, 2, 1]), CarryStretches("t")
    )
