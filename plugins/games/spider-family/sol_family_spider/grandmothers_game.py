import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "grandmothers-game",
    title="Grandmother's Game",
    family="Spider",
    variant_of="spider",
    skill="mostly skill",
)
def grandmothers_game() -> sol.Rules:
    """Spider on open piles of six, with no bar on dealing over a space."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.FinishedRuns(8),
        web(10, cards=6),
        pack=sol.pack(2),
    )
