import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "astrocyte", family="Spider", variant_of="spider", inventor="Jan Wolter", skill="mostly skill"
)
def astrocyte() -> sol.Rules:
    """Spider on eight deep piles, with four free cells and no bar on dealing over a space."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Cells(4),
        sol.FinishedRuns(8),
        web(8, cards=8, face_down=True),
        pack=sol.pack(2),
    )
