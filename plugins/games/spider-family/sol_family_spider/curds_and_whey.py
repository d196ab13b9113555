import sol_solitaire as sol
from sol_family_spider.words import RunsOfOneSort
from sol_solitaire.vocabulary import SameRank, WholeRuns


@sol.game(
    "curds-and-whey",
    title="Curds and Whey",
    family="Spider",
    inventor="David Parlett",
    skill="mostly skill",
)
def curds_and_whey() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Tableau(13, sol.Build.down(sol.SAME_SUIT) | SameRank(), cards=4, start=sol.Rank.KING),
        RunsOfOneSort("t", sol.Build.down(sol.SAME_SUIT), SameRank()),
        goal=WholeRuns(sol.Build.down(sol.SAME_SUIT)),
    )
