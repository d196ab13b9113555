import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "spiderette",
    family="Spider",
    skill="mostly skill",
    advice="Build in suit when you have the choice, and work towards an empty pile before each"
    " deal.",
)
def spiderette() -> sol.Rules:
    """Spider with one pack, laid out as Klondike is."""
    return sol.Rules(
        sol.Stock(onto="t", into_spaces=False),
        sol.FinishedRuns(4),
        web(7, cards=range(1, 8), face_down=True),
    )
