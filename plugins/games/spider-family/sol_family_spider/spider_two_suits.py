import sol_solitaire as sol
from sol_family_spider.shared import OverSpaces, spider_in


@sol.game(
    "spider-two-suits",
    family="Spider",
    skill="mostly skill",
    tags=["popular"],
    advice="Build in suit when you have the choice, and work towards an empty pile before each"
    " deal.",
)
def spider_two_suits(deal_over_spaces: OverSpaces = False) -> sol.Rules:
    """Spider in spades and hearts."""
    return spider_in(2, deal_over_spaces)
