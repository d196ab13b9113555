import sol_solitaire as sol
from sol_family_spider.shared import web


@sol.game(
    "mrs-mop",
    title="Mrs. Mop",
    family="Spider",
    inventor="Charles Jewell",
    skill="skill",
    advice="Spend your first moves on emptying one pile, whatever disorder it causes elsewhere.",
)
def mrs_mop() -> sol.Rules:
    """Spider with both packs laid open from the start. It is a long puzzle with no luck in it."""
    return sol.Rules(sol.FinishedRuns(8), web(13, cards=8), pack=sol.pack(2))
