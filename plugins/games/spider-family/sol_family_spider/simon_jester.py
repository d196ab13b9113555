import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "simon-jester",
    family="Spider",
    variant_of="simple-simon",
    inventor="Adam Selene",
    skill="mostly skill",
)
def simon_jester() -> sol.Rules:
    """Simple Simon with two packs on fourteen piles."""
    return sol.Rules(
        sol.FinishedRuns(8),
        web(14, cards=[13, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]),
        pack=sol.pack(2),
    )
