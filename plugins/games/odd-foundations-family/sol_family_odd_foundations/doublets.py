import sol_solitaire as sol
from sol_family_odd_foundations.words import SkipRank
from sol_solitaire.vocabulary import CardsHome


class Doubling(sol.Build):
    words = "by doubling, in the cycle A 2 4 8 3 6 Q J 9 5 10 7"

    def fits(self, below: sol.Card, card: sol.Card) -> bool:
        return card.rank == 2 * below.rank % len(sol.Rank)


@sol.game(
    "doublets",
    aliases=["Double or Quits"],
    family="Odd foundations",
    skill="mostly luck",
    advice="A king blocks a place for good, so do not open one while a king tops the waste.",
)
def doublets() -> sol.Rules:
    """One foundation takes each card's double, less 13 if need be. It is Golf for those who like
    sums."""
    return sol.Rules(
        sol.Stock(redeals=2),
        sol.Waste(cards=1),
        sol.Foundations(1, Doubling(), cards=1, start=sol.Start.NEVER, capacity=48),
        sol.Tableau(7, cards=1, start_sources="t", refill="w s", layout=sol.Layout.GRID, columns=7),
        SkipRank("t f", sol.Rank.KING),
        goal=CardsHome(48, "every card but the kings is on the foundation"),
        shape="""
            s  . t1 t2 t3
            wv . t4 .  t5
            .  . t6 f1 t7
        """,
    )
