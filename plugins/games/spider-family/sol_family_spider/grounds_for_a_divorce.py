import sol_solitaire as sol
from sol_family_spider.words import DealPastSpaces


@sol.game(
    "grounds-for-a-divorce",
    title="Grounds for a Divorce",
    aliases=["Scheidungsgrund"],
    family="Spider",
    skill="mostly skill",
    advice="A deal leaves a space empty, so every space that you win is yours to keep.",
)
def grounds_for_a_divorce() -> sol.Rules:
    """An open Spider in which a king goes on an ace, so that no card is a dead end."""
    in_suit = sol.Build.down(sol.SAME_SUIT, wrap=True)
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.FinishedRuns(8, in_suit, start=sol.Start.ANY),
        sol.Tableau(
            10, sol.Build.down(sol.ANY_SUIT, wrap=True), cards=5, lift=sol.Lift.RUN, run=in_suit
        ),
        DealPastSpaces(onto="t"),
        pack=sol.pack(2),
    )
