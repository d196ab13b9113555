import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "freds-spider-three-decks",
    title="Fred's Spider Three Decks",
    family="Spider",
    skill="mostly skill",
)
def freds_spider_three_decks() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(12, lift=sol.Lift.TOP),
        web(13, cards=5),
        pack=sol.pack(3),
    )
