import sol_solitaire as sol
from sol_solitaire.vocabulary import WaitUntilEmpty


@sol.game("imperial-guards", family="Gypsy", skill="mostly skill")
def imperial_guards() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Depot(sources="t", lift=sol.Lift.RUN, run=sol.Build.down(sol.ALTERNATING_COLOURS)),
        sol.Foundations(8),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, lift=sol.Lift.RUN),
        WaitUntilEmpty("r", sources="t", empty="s"),
        pack=sol.pack(2),
    )
