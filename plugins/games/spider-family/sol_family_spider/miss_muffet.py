import sol_solitaire as sol
from sol_family_spider.words import RunsOfOneSort
from sol_solitaire.vocabulary import SameRank, WholeRuns


@sol.game(
    "miss-muffet",
    family="Spider",
    variant_of="curds-and-whey",
    inventor="Bill Taylor",
    skill="mostly skill",
)
def miss_muffet() -> sol.Rules:
    """Curds and Whey on ten piles in place of thirteen."""
    return sol.Rules(
        sol.Tableau(
            10,
            sol.Build.down(sol.SAME_SUIT) | SameRank(),
            cards=[6] + [5] * 8 + [6],
            start=sol.Rank.KING,
        ),
        RunsOfOneSort("t", sol.Build.down(sol.SAME_SUIT), SameRank()),
        goal=WholeRuns(sol.Build.down(sol.SAME_SUIT)),
    )
