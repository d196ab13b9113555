import sol_solitaire as sol
from sol_family_spider.shared import web
from sol_family_spider.words import DealPastSpaces


@sol.game("incompatibility", family="Spider", variant_of="freds-spider", skill="mostly skill")
def incompatibility() -> sol.Rules:
    """Fred's Spider in which a deal passes over the spaces, so that you keep them."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Foundations(8, lift=sol.Lift.TOP),
        web(10, cards=5),
        DealPastSpaces(onto="t"),
        pack=sol.pack(2),
    )
