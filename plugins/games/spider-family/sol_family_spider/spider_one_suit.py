import sol_solitaire as sol
from sol_family_spider.shared import OverSpaces, spider_in


@sol.game(
    "spider-one-suit",
    family="Spider",
    skill="mostly skill",
    tags=["popular", "first"],
    advice="Build in suit when you have the choice, and work towards an empty pile before each"
    " deal.",
)
def spider_one_suit(deal_over_spaces: OverSpaces = False) -> sol.Rules:
    """Spider in spades alone, which is the way to learn it."""
    return spider_in(1, deal_over_spaces)
