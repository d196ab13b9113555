import sol_solitaire as sol
from sol_family_discarding.words import CycleUnderStock


@sol.game(
    "valentine",
    family="Discarding",
    skill="mostly luck",
    advice="A run comes round again in order, so every join that you make is kept.",
)
def valentine() -> sol.Rules:
    """Join cards in suit a few at a time, and watch the pack slowly sort itself."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Waste(cards=1, capacity=1),
        sol.Tableau(
            4,
            sol.Build.down(sol.SAME_SUIT),
            cards=1,
            lift=sol.Lift.RUN,
            start=sol.Start.NEVER,
            refill="w s",
        ),
        CycleUnderStock(onto="t"),
        goal=sol.Goal.RUNS,
    )
