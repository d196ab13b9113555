import sol_solitaire as sol
from sol_family_spider.words import RunsOfOneSort
from sol_solitaire.vocabulary import SameRank, WholeRuns


@sol.game(
    "curds-and-whey",
    title="Curds and Whey",
    family="Spider",
    inventor="David Parlett",
    skill="mostly skill",
    advice="A set of one rank is a way to move several cards at once, and to sort them later.",
)
def curds_and_whey() -> sol.Rules:
    """Gather four suits on thirteen open piles, building down in suit or on the same rank."""
    return sol.Rules(
        sol.Tableau(13, sol.Build.down(sol.SAME_SUIT) | SameRank(), cards=4, start=sol.Rank.KING),
        RunsOfOneSort("t", sol.Build.down(sol.SAME_SUIT), SameRank()),
        goal=WholeRuns(sol.Build.down(sol.SAME_SUIT)),
    )
