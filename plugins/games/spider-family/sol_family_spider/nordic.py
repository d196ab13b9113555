import sol_solitaire as sol
from sol_family_spider.words import RunsOfOneSort
from sol_solitaire.vocabulary import SameRank, WholeRuns


@sol.game("nordic", family="Spider", variant_of="miss-muffet", skill="mostly skill")
def nordic() -> sol.Rules:
    """Miss Muffet in which any card fills a space."""
    return sol.Rules(
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT) | SameRank(), cards=[6] + [5] * 8 + [6]),
        RunsOfOneSort("t", sol.Build.down(sol.SAME_SUIT), SameRank()),
        goal=WholeRuns(sol.Build.down(sol.SAME_SUIT)),
    )
