import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "freds-spider-three-decks",
    title="Fred's Spider Three Decks",
    family="Spider",
    variant_of="freds-spider",
    skill="mostly skill",
)
def freds_spider_three_decks() -> sol.Rules:
    """Fred's Spider with three packs on thirteen piles."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(12, lift=sol.Lift.TOP),
        web(13, cards=5),
        pack=sol.pack(3),
    )
