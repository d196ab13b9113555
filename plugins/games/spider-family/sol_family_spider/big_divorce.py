import sol_solitaire as sol
from sol_family_spider.words import DealPastSpaces


@sol.game("big-divorce", family="Spider", variant_of="grounds-for-a-divorce", skill="mostly skill")
def big_divorce() -> sol.Rules:
    """Grounds for a Divorce with three packs, on thirteen piles whose cards are face down."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.FinishedRuns(12, sol.Build.down(sol.SAME_SUIT, wrap=True), start=sol.Start.ANY),
        sol.Tableau(
            13,
            sol.Build.down(sol.ANY_SUIT, wrap=True),
            cards=6,
            face_down=True,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT, wrap=True),
        ),
        DealPastSpaces(onto="t"),
        pack=sol.pack(3),
    )
