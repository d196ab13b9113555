import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "freds-spider",
    title="Fred's Spider",
    family="Spider",
    variant_of="spider",
    inventor="Fred Lunde",
    skill="mostly skill",
)
def freds_spider() -> sol.Rules:
    """Spider laid face up, in which cards go home one at a time from the aces."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, lift=sol.Lift.TOP),
        web(10, cards=5),
        pack=sol.pack(2),
    )
