import sol_solitaire as sol
from sol_family_odd_foundations.words import BogeysTurn, HomeWithFewGaps
from sol_solitaire.vocabulary import Relation

LOWER = Relation(
    "down in suit, skipping any ranks",
    lambda below, card: card.suit is below.suit and card.rank < below.rank,
)


@sol.game(
    "the-bogey",
    family="Odd foundations",
    inventor="Katharine Turner",
    skill="mostly skill",
    advice="Place high cards and put low ones back, and keep empty columns for what the Bogey may"
    " turn.",
)
def the_bogey() -> sol.Rules:
    """Lay the pack out in twelve falling columns from a hand of five. After each hand, the Bogey
    makes you place a card that you have not seen."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Waste(1, sol.Build.anything(), start=sol.Start.ANY, sources="t", lift=sol.Lift.NONE),
        sol.Reserve(capacity=1),
        sol.Foundations(12, LOWER, start=sol.Start.ANY, capacity=None, layout=sol.Layout.FAN),
        sol.Tableau(
            5, cards=1, start=sol.Start.NEVER, capacity=1, layout=sol.Layout.GRID, columns=5
        ),
        BogeysTurn(hand="t"),
        goal=HomeWithFewGaps("t"),
        shape="""
            s r . . t1-t5 . . w
            f1-f12
        """,
    )
